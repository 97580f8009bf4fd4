name: { en: Fire breath, pt-BR: Sopro de fogo }
type: power
icon: dragon-breath
description:
  en: "One long breath in. Target everyone in its path: those it hurts [catch fire](rule:damageTypes)."
  pt-BR: "Primeiro, uma longa inspiração. Marque como alvo todos no caminho: quem for ferido [pega fogo](rule:damageTypes)."
system:
  kind: ability
  action: full
  cost: { pool: energy, amount: 20 }
  damage: { type: burning, formula: 3d8, ignites: true }
