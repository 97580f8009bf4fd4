name: { en: Riposte, pt-BR: Contra-ataque }
type: power
icon: crossed-swords
description:
  en: "A blow that misses leaves a gap. Once a round, when a foe misses you, you may [strike back](rule:reactions) with a weapon in hand."
  pt-BR: "Golpe que erra deixa uma brecha. Uma vez por rodada, quando um inimigo erra você, você pode [revidar](rule:reactions) com uma arma em punho."
system:
  kind: ability
  action: reaction
  use: none
  cost: { pool: energy, amount: 2 }
  reaction: { step: missed, benefit: attack }
