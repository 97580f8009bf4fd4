name: { en: Slam, pt-BR: Pancada }
type: weapon
icon: punch-blast
description:
  en: A fist, a hoof or a piston, with the whole body behind it. Strength gives its dice.
  pt-BR: Punho, casco ou pistão, com o corpo inteiro por trás. Os dados vêm da Força.
system:
  properties: [natural]
  damage: { type: blunt, attribute: strength }
