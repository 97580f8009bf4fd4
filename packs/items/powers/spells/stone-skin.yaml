name: { en: Stone skin, pt-BR: Pele de pedra }
type: power
icon: stone-wall
description:
  en: "A friend's skin turns grey and gritty: 3 off every blow, for 3 rounds."
  pt-BR: "A pele de um aliado fica cinzenta e áspera: 3 a menos em cada golpe, por 3 rodadas."
system:
  use: protection
  cost: { pool: mana, amount: 3 }
  ward: 3
  rounds: 3
