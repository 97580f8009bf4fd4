name: { en: Climbing, pt-BR: Escalada }
type: skill
icon: mountain-climbing
description:
  en: Seeing a staircase where others see a wall. The best skill for [ledges](rule:ledges).
  pt-BR: Ver uma escada onde os outros veem um paredão. A melhor perícia para [desníveis](rule:ledges).
system:
  attribute: agility
  bonus: 4
  serves: [climbing]
