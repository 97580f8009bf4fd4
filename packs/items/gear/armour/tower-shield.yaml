name: { en: Tower shield, pt-BR: Escudo de corpo }
type: gear
icon: roman-shield
description:
  en: A door with a handle on the wrong side. +3 when you [block](rule:attack); −2 to dodge.
  pt-BR: Uma porta com a alça do lado errado. +3 ao [defender](rule:attack); −2 na esquiva.
system:
  weight: 9
  price: 35
  blockBonus: 3
effects:
  - { changes: [{ key: system.bonuses.dodge, value: -2 }] }
