name: { en: Waterskin, pt-BR: Odre de água }
type: gear
icon: waterskin
description:
  en: Emptied over someone, it puts out fire, washes off oil and leaves them [wet](rule:conditions) for 10 rounds.
  pt-BR: Despejado em alguém, apaga o fogo, lava o óleo e deixa a pessoa [molhada](rule:conditions) por 10 rodadas.
system:
  weight: 1.5
  price: 1
  use: effect
  range: { key: melee }
  inflicts: wet
  cures: [fuel]
  rounds: 10
