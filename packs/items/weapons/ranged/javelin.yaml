name: { en: Javelin, pt-BR: Azagaia }
type: weapon
icon: thrown-spear
description:
  en: Three steps and a shout send it 15 m. Strength gives its dice.
  pt-BR: Três passos e um grito a levam a 15 m. Os dados vêm da Força.
system:
  weight: 1
  price: 4
  range: { key: thrown, metres: 15 }
  damage: { type: piercing, attribute: strength }
