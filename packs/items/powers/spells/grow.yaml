name: { en: Grow, pt-BR: Crescer }
type: power
icon: growth
description:
  en: The seams hold, just. For 5 rounds a friend is one [size](rule:size) step larger, with +2 strength.
  pt-BR: As costuras aguentam, por pouco. Por 5 rodadas, um aliado fica uma categoria de [tamanho](rule:size) maior e
    ganha +2 de Força.
system:
  use: effect
  cost: { pool: mana, amount: 4 }
  rounds: 5
effects:
  - transfer: false
    changes: [{ key: system.sizeShift, value: 1 }, { key: system.attributes.strength.value, value: 2 }]
