name: { en: Whirlwind, pt-BR: Redemoinho }
type: power
icon: whirlwind
description:
  en: Leaves, hats and people go round in a [burst](rule:areas). Whoever cannot [stand firm](rule:powers) is hurt and thrown down.
  pt-BR: Folhas, chapéus e gente rodam em uma [esfera](rule:areas). Quem não [se firmar](rule:powers) se machuca e é derrubado.
system:
  kind: ability
  uses: { per: recharge }
  area: { shape: burst, metres: 2 }
  damage: { type: blunt, formula: 2d6 }
  resisting: { undodgeable: true, resist: cancels, attribute: strength }
  inflicts: prone
