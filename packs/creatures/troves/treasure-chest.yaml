name: { en: Treasure chest, pt-BR: Baú do tesouro }
type: trove
icon: locked-chest
biography:
  en: Oak and iron, with a lock that someone has already tried.
  pt-BR: De carvalho e ferro, com uma fechadura que alguém já tentou forçar.
system:
  money: 45
items:
  - { item: gem, system: { quantity: 1 } }
  - { item: healing-potion, system: { quantity: 2 } }
  - { item: rapier, system: { quantity: 1 } }
