name: { en: Web, pt-BR: Teia }
type: power
icon: spider-web
description:
  en: Wet silk, thrown 6 m. For 2 rounds a target that fails to dodge has half its stride and −2 to dodge.
  pt-BR: Seda úmida, lançada a 6 m. Por 2 rodadas, o alvo que não se esquivar fica com metade do deslocamento e −2 na
    esquiva.
system:
  kind: ability
  use: effect
  hostile: true
  cost: { pool: energy, amount: 3 }
  range: { key: thrown, metres: 6 }
  rounds: 2
effects:
  - transfer: false
    changes:
      - { key: system.stride, mode: multiply, value: 0.5 }
      - { key: system.bonuses.dodge, value: -2 }
