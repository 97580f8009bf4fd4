name: { en: Healing potion, pt-BR: Poção de cura }
type: gear
icon: health-potion
description:
  en: Tastes of cough syrup and works like a miracle. Restores 2d4+2 life.
  pt-BR: Tem gosto de xarope e efeito de milagre. Recupera 2d4+2 de Vida.
system:
  weight: 0.3
  price: 15
  use: healing
  range: { key: melee }
  healing: { formula: 2d4+2 }
