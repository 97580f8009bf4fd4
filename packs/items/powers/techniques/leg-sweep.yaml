name: { en: Leg sweep, pt-BR: Rasteira }
type: power
icon: tripwire
description:
  en: Down low, round, and up again. Attacks with agility, and a hit leaves the target prone.
  pt-BR: Desce, gira e volta. Ataca com Agilidade, e o alvo atingido fica derrubado.
system:
  kind: strike
  cost: { pool: energy, amount: 2 }
  range: { key: melee }
  attack: { attribute: agility }
  damage: { type: blunt, formula: 1d4 }
  inflicts: prone
