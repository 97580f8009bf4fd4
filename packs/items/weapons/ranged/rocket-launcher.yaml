name: { en: Rocket launcher, pt-BR: Lança-foguetes }
type: weapon
icon: missile-swarm
description:
  en: Addressed to whom it may concern. Its [](item:rockets) [explode](rule:damageTypes) over a 4 m radius.
  pt-BR: Endereçado a quem interessar possa. Seus [](item:rockets) [explodem](rule:damageTypes) num raio de 4 m.
system:
  weight: 9
  price: 600
  range: { key: shot, metres: 60 }
  damage: { type: explosion, formula: 4d6, radius: 4 }
  ammunition: rockets
