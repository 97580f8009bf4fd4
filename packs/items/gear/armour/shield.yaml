name: { en: Shield, pt-BR: Escudo }
type: gear
icon: round-shield
description:
  en: Every dent is a day you went home. +1 when you [block](rule:attack).
  pt-BR: Cada amassado é um dia em que você voltou para casa. +1 ao [defender](rule:attack).
system:
  weight: 3
  price: 10
  blockBonus: 1
