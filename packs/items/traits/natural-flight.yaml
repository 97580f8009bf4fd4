name: { en: Natural flight, pt-BR: Voo natural }
type: trait
icon: feathered-wing
description:
  en: "The air is as good as a road: [flying](rule:movement) costs no more than walking."
  pt-BR: "O ar serve de estrada: [voar](rule:movement) não custa mais do que andar."
system:
  eases: [fly]
