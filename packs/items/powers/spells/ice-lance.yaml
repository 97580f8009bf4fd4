name: { en: Ice lance, pt-BR: Lança de gelo }
type: power
icon: ice-spear
description:
  en: It pierces, and leaves the target in [great cold](rule:conditions) for 2 rounds.
  pt-BR: Perfura e deixa o alvo no [frio intenso](rule:conditions) por 2 rodadas.
system:
  cost: { pool: mana, amount: 3 }
  attack: { attribute: intelligence }
  damage: { type: piercing }
  inflicts: cold
  rounds: 2
