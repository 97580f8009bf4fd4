name: { en: Sudden ward, pt-BR: Escudo súbito }
type: power
icon: shield-reflect
description:
  en: "A rune flares at the last moment. Offered after a failed dodge: the blow deals 4 less."
  pt-BR: "Uma runa se acende no último instante. Oferecida depois de uma esquiva que falhou: o golpe causa 4 a menos."
system:
  kind: spell
  action: reaction
  use: none
  cost: { pool: mana, amount: 2 }
  reaction: { step: resist, benefit: protection, amount: 4 }
