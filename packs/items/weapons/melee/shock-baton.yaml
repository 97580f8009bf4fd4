name: { en: Shock baton, pt-BR: Bastão de choque }
type: weapon
icon: electric-whip
description:
  en: It hums. Whoever it hurts makes a constitution check or is [paralysed](rule:damageTypes).
  pt-BR: Ele zumbe. Quem for ferido testa Constituição ou fica [paralisado](rule:damageTypes).
system:
  weight: 1
  price: 80
  damage: { type: electric, formula: 1d4 }
