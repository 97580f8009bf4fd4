name: { en: Hard to kill, pt-BR: Vaso ruim }
type: trait
icon: health-increase
description:
  en: They have held your wake twice. +5 maximum life.
  pt-BR: Já fizeram seu velório duas vezes. +5 de Vida máxima.
effects:
  - { changes: [{ key: system.life.max, value: 5 }] }
