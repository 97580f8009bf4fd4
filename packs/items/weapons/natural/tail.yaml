name: { en: Tail, pt-BR: Cauda }
type: weapon
icon: spiked-tail
description:
  en: It comes from the side nobody was watching, and over [low cover](rule:reach).
  pt-BR: Vem pelo lado que ninguém vigiava, e por cima de [cobertura baixa](rule:reach).
system:
  size: giant
  range: { key: extended }
  properties: [flexible, natural]
  damage: { type: blunt, attribute: strength }
