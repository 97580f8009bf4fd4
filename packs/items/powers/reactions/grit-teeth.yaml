name: { en: Grit your teeth, pt-BR: Cerrar os dentes }
type: power
icon: heart-armor
description:
  en: It will hurt tomorrow. +4 to [resist](rule:attack) a blow, in worlds where resisting is switched on.
  pt-BR: Vai doer amanhã. +4 para [resistir](rule:attack) a um golpe, nos mundos em que resistir está ativado.
system:
  kind: ability
  action: reaction
  use: none
  cost: { pool: energy, amount: 1 }
  reaction: { step: resist, benefit: bonus, amount: 4 }
