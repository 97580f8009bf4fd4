name: { en: Rotting touch, pt-BR: Toque podre }
type: weapon
icon: skeletal-hand
description:
  en: A dry, heavy hand that brings [](item:grave-rot). Strength gives its dice.
  pt-BR: Uma mão seca e pesada, que passa a [](item:grave-rot). Os dados vêm da Força.
system:
  properties: [natural]
  damage: { type: blunt, attribute: strength }
gives: [grave-rot]
