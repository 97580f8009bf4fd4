name: { en: Whip, pt-BR: Chicote }
type: weapon
icon: whip
description:
  en: The crack comes after the cut. Reaches 2 m and curls over [low cover](rule:reach).
  pt-BR: O estalo chega depois do corte. Alcança 2 m e contorna [cobertura baixa](rule:reach).
system:
  weight: 1
  price: 6
  range: { key: extended }
  properties: [flexible]
  damage: { type: cutting, formula: 1d4 }
