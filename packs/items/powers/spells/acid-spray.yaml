name: { en: Acid spray, pt-BR: Jato ácido }
type: power
icon: acid-blob
description:
  en: A green hiss, 5 m long. The target makes a constitution check or [corrodes](rule:damageTypes) for 1d4 rounds.
  pt-BR: Um chiado verde de 5 m. O alvo testa Constituição ou sofre [corrosão](rule:damageTypes) por 1d4 rodadas.
system:
  cost: { pool: mana, amount: 3 }
  range: { metres: 5 }
  attack: { attribute: intelligence }
  damage: { type: chemical, agent: corrosion }
