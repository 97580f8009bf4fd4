name: { en: Blowgun, pt-BR: Zarabatana }
type: weapon
icon: dart
description:
  en: A puff from the leaves. Whoever its [darts](item:curare-darts) hit makes an easy constitution check or is
    paralysed for 1d4 rounds.
  pt-BR: Um sopro vindo da folhagem. Quem for atingido pelos [dardos](item:curare-darts) faz um teste fácil de
    Constituição ou fica paralisado por 1d4 rodadas.
system:
  weight: 0.5
  price: 12
  range: { key: shot, metres: 15 }
  damage: { type: chemical, formula: "1", agent: paralysis, save: { difficulty: easy } }
  ammunition: curare-darts
