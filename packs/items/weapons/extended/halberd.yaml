name: { en: Halberd, pt-BR: Alabarda }
type: weapon
icon: halberd
description:
  en: "An axe that keeps its distance: 2 m of [reach](rule:reach) and +2 damage, but −2 against an adjacent foe."
  pt-BR: "Um machado que mantém distância: 2 m de [alcance](rule:reach) e +2 de dano, mas −2 contra um inimigo adjacente."
system:
  weight: 4
  price: 35
  range: { key: extended }
  properties: [pole, heavy]
  damage: { type: cutting, bonus: 2 }
