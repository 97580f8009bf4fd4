name: { en: Thievery, pt-BR: Ladinagem }
type: skill
icon: lockpicks
description:
  en: Locks, pockets and other things that were closed for no good reason.
  pt-BR: Fechaduras, bolsos e outras coisas fechadas sem bom motivo.
system:
  attribute: dexterity
  bonus: 2
