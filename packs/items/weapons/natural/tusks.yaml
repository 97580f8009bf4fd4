name: { en: Tusks, pt-BR: Presas }
type: weapon
icon: ivory-tusks
description:
  en: Two curved lances that never need sharpening. Strength gives their dice.
  pt-BR: Duas lanças curvas que nunca perdem a ponta. Os dados vêm da Força.
system:
  size: giant
  properties: [natural]
  damage: { type: piercing, attribute: strength }
