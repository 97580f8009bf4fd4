name: { en: Sling stones, pt-BR: Pedras de funda }
type: gear
icon: stone-pile
description:
  en: River pebbles, chosen with care for a [](item:sling).
  pt-BR: Seixos de rio, escolhidos a dedo para uma [](item:sling).
system:
  weight: 0.05
  quantity: 20
