name: { en: Dagger, pt-BR: Adaga }
type: weapon
icon: plain-dagger
description:
  en: A hand's length of steel that fits in a boot. It pays to [aim](rule:aim) with it.
  pt-BR: Um palmo de aço que cabe na bota. Com ela, compensa [mirar](rule:aim).
system:
  weight: 0.5
  price: 4
  damage: { type: piercing }
