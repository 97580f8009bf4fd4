name: { en: Battle cry, pt-BR: Grito de guerra }
type: power
icon: shouting
description:
  en: Birds leave the trees. The friends you choose within 10 m deal +1 damage for 3 rounds.
  pt-BR: Os pássaros largam as árvores. Os aliados que você escolher a até 10 m causam +1 de dano por 3 rodadas.
system:
  kind: ability
  use: effect
  cost: { pool: energy, amount: 4 }
  rounds: 3
effects:
  - { transfer: false, changes: [{ key: system.bonuses.damage, value: 1 }] }
