name: { en: Lightning, pt-BR: Relâmpago }
type: power
icon: lightning-branches
description:
  en: The thunder arrives late. Whoever it hurts makes a constitution check or is [paralysed](rule:damageTypes).
  pt-BR: O trovão chega atrasado. Quem for ferido testa Constituição ou fica [paralisado](rule:damageTypes).
system:
  cost: { pool: mana, amount: 6 }
  range: { key: longSpell }
  attack: { attribute: intelligence }
  damage: { type: electric }
