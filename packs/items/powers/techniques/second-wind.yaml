name: { en: Second wind, pt-BR: Segundo fôlego }
type: power
icon: muscle-up
description:
  en: "Spit, grin and carry on: you get 1d6 life back."
  pt-BR: "Cospe, sorri e continua: você recupera 1d6 de Vida."
system:
  kind: ability
  use: healing
  action: extra
  cost: { pool: energy, amount: 5 }
  range: { key: melee }
  healing: { formula: 1d6 }
