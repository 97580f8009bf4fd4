name: { en: Surge, pt-BR: Pororoca }
type: power
icon: big-wave
description:
  en: A wall of river, in a [cone](rule:areas). It soaks those that it hits, and the strong [take half](rule:powers).
  pt-BR: Uma parede de rio, em um [cone](rule:areas). Encharca quem for atingido, e os fortes [sofrem a metade](rule:powers).
system:
  kind: ability
  uses: { per: recharge }
  area: { shape: cone, metres: 6 }
  damage: { type: blunt, formula: 3d6 }
  resisting: { resist: halves, attribute: strength }
  inflicts: wet
  rounds: 120
