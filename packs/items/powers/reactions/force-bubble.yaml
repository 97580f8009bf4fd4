name: { en: Force bubble, pt-BR: Redoma }
type: power
icon: magic-shield
description:
  en: "The air turns to glass. Offered when you are attacked: you take no damage, even from a blast."
  pt-BR: "O ar vira vidro. Oferecida quando você é atacado: você não sofre dano, nem de explosão."
system:
  kind: spell
  action: reaction
  use: none
  cost: { pool: mana, amount: 7 }
  reaction: { step: dodge, benefit: negate }
