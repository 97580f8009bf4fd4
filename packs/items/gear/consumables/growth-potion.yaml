name: { en: Growth potion, pt-BR: Poção de crescimento }
type: gear
icon: potion-ball
description:
  en: Drink it outdoors. You are one [size](rule:size) step larger for 10 rounds.
  pt-BR: Beba ao ar livre. Você fica uma categoria de [tamanho](rule:size) maior por 10 rodadas.
system:
  weight: 0.3
  price: 40
  use: effect
  range: { key: melee }
  rounds: 10
effects:
  - { transfer: false, changes: [{ key: system.sizeShift, value: 1 }] }
