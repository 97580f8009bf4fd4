name: { en: Tail, pt-BR: Cauda }
type: weapon
icon: spiked-tail
description:
  en: It sweeps a [cone](rule:areas) on the side nobody was watching, and goes over [low cover](rule:reach).
  pt-BR: Varre um [cone](rule:areas) do lado que ninguém vigiava, e passa por cima de [cobertura baixa](rule:reach).
system:
  size: giant
  range: { key: extended }
  area: { shape: cone, metres: 3 }
  properties: [flexible, natural]
  damage: { type: blunt, attribute: strength }
