name: { en: General store, pt-BR: Armazém }
type: trove
icon: shop
biography:
  en: Rope, rations and a rack of used swords. The owner gives no credit, and asks nobody where a thing came from.
  pt-BR: Corda, rações e um suporte de espadas usadas. A dona não vende fiado, e não pergunta de onde veio nada.
system:
  merchant: true
  money: 250
items:
  - { item: rations, system: { quantity: 30 } }
  - { item: rope, system: { quantity: 4 } }
  - { item: lantern, system: { quantity: 2 } }
  - { item: torch, system: { quantity: 10 } }
  - { item: crowbar, system: { quantity: 2 } }
  - { item: hammock, system: { quantity: 3 } }
  - { item: waterskin, system: { quantity: 5 } }
  - { item: oil-flask, system: { quantity: 6 } }
  - { item: bandages, system: { quantity: 10 } }
  - { item: antidote, system: { quantity: 3 } }
  - { item: healing-potion, system: { quantity: 4 } }
  - { item: mana-potion, system: { quantity: 2 } }
  - { item: arrows, system: { quantity: 100 } }
  - { item: bolts, system: { quantity: 60 } }
  - { item: sling-stones, system: { quantity: 60 } }
  - { item: dagger, system: { quantity: 4 } }
  - { item: sword, system: { quantity: 2 } }
  - { item: spear, system: { quantity: 3 } }
  - { item: mace, system: { quantity: 1 } }
  - { item: short-bow, system: { quantity: 2 } }
  - { item: crossbow, system: { quantity: 1 } }
  - { item: sling, system: { quantity: 2 } }
  - { item: shield, system: { quantity: 2 } }
  - { item: leather-armour, system: { quantity: 3 } }
  - { item: chain-mail, system: { quantity: 1 } }
  - { item: plate-armour, system: { quantity: 1 } }
