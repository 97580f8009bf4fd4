name: { en: Arrows, pt-BR: Flechas }
type: gear
icon: quiver
description:
  en: Goose-fletched. A bow spends one with each attack.
  pt-BR: Com penas de ganso. O arco gasta uma a cada ataque.
system:
  weight: 0.05
  quantity: 20
  price: 0.2
