name: { en: Bullets, pt-BR: Balas }
type: gear
icon: bullets
description:
  en: Brass and lead, for a [](item:revolver).
  pt-BR: Latão e chumbo, para um [](item:revolver).
system:
  weight: 0.02
  quantity: 12
  price: 1
