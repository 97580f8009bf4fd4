name: { en: Fire dart, pt-BR: Dardo de fogo }
type: power
icon: fire-ray
description:
  en: A snap of the fingers sends a live coal 10 m. Like every spell, it takes no penalty up close.
  pt-BR: Um estalar de dedos lança uma brasa a 10 m. Como toda magia, não sofre penalidade de perto.
system:
  cost: { pool: mana, amount: 2 }
  attack: { attribute: intelligence }
  damage: { type: burning }
