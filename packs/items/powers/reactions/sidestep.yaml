name: { en: Sidestep, pt-BR: Ginga }
type: power
icon: dodging
description:
  en: "You are never quite where you seem. Offered when you are attacked: +4 on that dodge."
  pt-BR: "Você nunca está bem onde parece. Oferecida quando você é atacado: +4 nessa esquiva."
system:
  kind: ability
  action: reaction
  use: none
  cost: { pool: energy, amount: 2 }
  reaction: { step: dodge, benefit: bonus, amount: 4 }
