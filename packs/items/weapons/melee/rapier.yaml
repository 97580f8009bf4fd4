name: { en: Rapier, pt-BR: Rapieira }
type: weapon
icon: sword-brandish
description:
  en: It finds the gap between two ribs. +1 to attack.
  pt-BR: Encontra o vão entre duas costelas. +1 no ataque.
system:
  weight: 1
  price: 30
  attack: { bonus: 1 }
  damage: { type: piercing }
