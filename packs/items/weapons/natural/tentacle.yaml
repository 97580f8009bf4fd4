name: { en: Tentacle, pt-BR: Tentáculo }
type: weapon
icon: tentacle-strike
description:
  en: As thick as a mast, with 8 m of [reach](rule:reach). Takes −2 against whoever gets right up close.
  pt-BR: Grosso como um mastro, com 8 m de [alcance](rule:reach). Sofre −2 contra quem chega bem perto.
system:
  size: colossal
  range: { key: extended, metres: 8 }
  properties: [flexible, natural]
  damage: { type: crushing, attribute: strength }
