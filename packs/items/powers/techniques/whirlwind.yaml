name: { en: Whirlwind, pt-BR: Redemoinho }
type: power
icon: whirlwind
description:
  en: Leaves, hats and people go spinning down a [cone](rule:areas). Whoever cannot [stand firm](rule:powers) is hurt and thrown down.
  pt-BR: Folhas, chapéus e gente saem rodando por um [cone](rule:areas). Quem não [se firmar](rule:powers) se machuca e é derrubado.
system:
  kind: ability
  uses: { per: recharge }
  area: { shape: cone, metres: 5 }
  damage: { type: blunt, formula: 2d6 }
  resisting: { undodgeable: true, resist: cancels, attribute: strength }
  inflicts: prone
