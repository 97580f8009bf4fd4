name: { en: Leather armour, pt-BR: Armadura de couro }
type: gear
icon: leather-armor
description:
  en: Boiled hard, and it still smells of the cow. Takes 1 off every blow.
  pt-BR: Fervida até endurecer, e ainda cheira a boi. Tira 1 de cada golpe.
system:
  weight: 5
  price: 20
  protection: 1
