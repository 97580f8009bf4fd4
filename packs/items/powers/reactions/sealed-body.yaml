name: { en: Sealed body, pt-BR: Corpo fechado }
type: power
icon: aura
description:
  en: "Someone once prayed over you, and meant it. Offered after a failed dodge: you take no damage."
  pt-BR: "Alguém um dia rezou por você, e rezou direito. Oferecida depois de uma esquiva que falhou: você não sofre dano."
system:
  kind: spell
  action: reaction
  use: none
  cost: { pool: mana, amount: 9 }
  reaction: { step: resist, benefit: negate }
