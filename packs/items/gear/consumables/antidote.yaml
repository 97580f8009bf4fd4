name: { en: Antidote, pt-BR: Antídoto }
type: gear
icon: vial
description:
  en: Charcoal, vinegar and worse. Ends poison, paralysis, sleep and corrosion.
  pt-BR: Carvão, vinagre e coisa pior. Encerra veneno, paralisia, sono e corrosão.
system:
  weight: 0.1
  price: 12
  use: effect
  range: { key: melee }
  cures: [paralysed, asleep, corroding, "own:poisoned"]
