name: { en: Fire bottle, pt-BR: Garrafa incendiária }
type: gear
icon: molotov
description:
  en: Bad liquor and a lit rag. Whoever it hurts [catches fire](rule:damageTypes).
  pt-BR: Cachaça ruim e um trapo aceso. Quem for ferido [pega fogo](rule:damageTypes).
system:
  weight: 0.7
  price: 10
  use: damage
  damage: { type: burning, formula: 2d4, ignites: true }
