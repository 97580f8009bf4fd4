name: { en: Searing body, pt-BR: Corpo em brasa }
type: power
icon: fire-ring
description:
  en: Whoever hits it gets a face full of flame. Once a round, it [strikes back](rule:reactions) at a foe within its reach.
  pt-BR: Quem o acerta leva uma labareda no rosto. Uma vez por rodada, ele [revida](rule:reactions) em um inimigo ao seu alcance.
system:
  kind: ability
  action: reaction
  range: { key: melee }
  damage: { type: burning, formula: 1d6 }
  reaction: { step: hit, benefit: attack }
