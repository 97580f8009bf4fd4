name: { en: Viper dart, pt-BR: Dardo de jararaca }
type: gear
icon: thrown-daggers
description:
  en: Thrown by hand, and held by the right end. A scratch, and then [](item:viper-venom).
  pt-BR: Arremessado com a mão, segurando pela ponta certa. Um arranhão, e depois o [](item:viper-venom).
system:
  weight: 0.1
  price: 20
  use: damage
  damage: { type: piercing, formula: 1d2 }
gives: [viper-venom]
