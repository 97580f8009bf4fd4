name: { en: Sleep gas, pt-BR: Gás do sono }
type: gear
icon: poison-gas
description:
  en: A glass ball full of lavender fog. It does no harm, but whoever it hits makes a constitution check or
    [sleeps](rule:damageTypes) for 1d4 rounds.
  pt-BR: Uma bola de vidro cheia de névoa de alfazema. Não fere, mas quem for atingido testa Constituição ou
    [dorme](rule:damageTypes) por 1d4 rodadas.
system:
  weight: 0.4
  price: 35
  use: damage
  damage: { type: chemical, formula: "0", agent: sleep }
