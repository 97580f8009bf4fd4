name: { en: Sword, pt-BR: Espada }
type: weapon
icon: broadsword
description:
  en: Straight, double-edged and honest. Deals +1 damage.
  pt-BR: Reta, de dois gumes, sem truques. Causa +1 de dano.
system:
  weight: 1.5
  price: 20
  damage: { type: cutting, bonus: 1 }
