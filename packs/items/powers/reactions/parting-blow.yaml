name: { en: Parting blow, pt-BR: Golpe de despedida }
type: power
icon: backstab
description:
  en: "Nobody turns their back on you for free. Once a round, when a foe leaves your reach, you may [strike them](rule:reactions) as they go."
  pt-BR: "Ninguém lhe dá as costas de graça. Uma vez por rodada, quando um inimigo sai do seu alcance, você pode [golpeá-lo](rule:reactions) na saída."
system:
  kind: ability
  action: reaction
  use: none
  cost: { pool: energy, amount: 1 }
  reaction: { step: leaves, benefit: attack }
