name: { en: Bolts, pt-BR: Virotes }
type: gear
icon: arrow-cluster
description:
  en: Short, thick and square-headed, for a [](item:crossbow).
  pt-BR: Curtos, grossos e de ponta quadrada, para uma [](item:crossbow).
system:
  weight: 0.08
  quantity: 15
  price: 0.3
