name: { en: Growing staff, pt-BR: Bastão crescente }
type: weapon
icon: bo
description:
  en: Living bamboo that fits whatever hand holds it. It keeps its 2 m of [reach](rule:reach) when you grow, and deals
    +1 damage.
  pt-BR: Bambu vivo, que se ajusta à mão de quem o empunha. Mantém os 2 m de [alcance](rule:reach) quando você cresce e
    causa +1 de dano.
system:
  weight: 2
  price: 150
  range: { key: extended }
  properties: [pole, sizeAdjusted]
  damage: { type: blunt, bonus: 1 }
