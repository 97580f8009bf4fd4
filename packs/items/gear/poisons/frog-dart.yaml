name: { en: Frog dart, pt-BR: Dardo de sapo }
type: gear
icon: dart
description:
  en: Its point was rubbed on a very small, very bright frog. Whoever it hits is exposed to [](item:frog-toxin).
  pt-BR: A ponta foi esfregada num sapo bem pequeno e bem colorido. Quem for atingido se expõe à [](item:frog-toxin).
system:
  weight: 0.1
  price: 40
  use: damage
  damage: { type: piercing, formula: "1" }
gives: [frog-toxin]
