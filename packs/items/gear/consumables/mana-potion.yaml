name: { en: Mana potion, pt-BR: Poção de mana }
type: gear
icon: magic-potion
description:
  en: Blue, fizzy and faintly singing. Restores 2d4 mana.
  pt-BR: Azul, borbulhante, e cantarola baixinho. Recupera 2d4 de Mana.
system:
  weight: 0.3
  price: 20
  use: healing
  range: { key: melee }
  healing: { pool: mana, formula: 2d4 }
