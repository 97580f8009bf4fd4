name: { en: Mighty blow, pt-BR: Golpe poderoso }
type: power
icon: hammer-drop
description:
  en: Feet planted, and the whole turn behind one swing. Rolls strength's power dice, +2.
  pt-BR: Pés fincados e o turno inteiro num golpe só. Rola os dados de poder da Força, +2.
system:
  kind: strike
  action: full
  cost: { pool: energy, amount: 5 }
  range: { key: melee }
  damage: { type: crushing, attribute: strength, bonus: 2 }
