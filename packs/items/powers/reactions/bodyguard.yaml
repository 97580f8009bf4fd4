name: { en: Bodyguard, pt-BR: Guarda-costas }
type: power
icon: shield-bash
description:
  en: "Not while you stand here. Once a round, when an ally within your reach is attacked, you may [take the blow](rule:reactions) in their place."
  pt-BR: "Só passando por cima de você. Uma vez por rodada, quando atacam um aliado ao seu alcance, você pode [receber o golpe](rule:reactions) no lugar dele."
system:
  kind: ability
  action: reaction
  use: none
  cost: { pool: energy, amount: 1 }
  reaction: { step: ally, benefit: guard }
