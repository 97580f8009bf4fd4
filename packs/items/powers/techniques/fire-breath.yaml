name: { en: Fire breath, pt-BR: Sopro de fogo }
type: power
icon: dragon-breath
description:
  en: "One long breath in, then a [cone](rule:areas) of flame. Those it hurts [catch fire](rule:damageTypes)."
  pt-BR: "Uma longa inspiração, depois um [cone](rule:areas) de chamas. Quem for ferido [pega fogo](rule:damageTypes)."
system:
  kind: ability
  action: full
  cost: { pool: energy, amount: 20 }
  uses: { per: recharge }
  area: { shape: cone, metres: 10 }
  damage: { type: burning, formula: 3d8, ignites: true }
