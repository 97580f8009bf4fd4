name: { en: Claws, pt-BR: Garras }
type: weapon
icon: claw-slashes
description:
  en: They open leather like wet paper. Strength gives their dice.
  pt-BR: Abrem couro como papel molhado. Os dados vêm da Força.
system:
  properties: [natural]
  damage: { type: cutting, attribute: strength }
