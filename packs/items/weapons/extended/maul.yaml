name: { en: Maul, pt-BR: Marreta }
type: weapon
icon: warhammer
description:
  en: Made for fence posts; works on knees. Strength's dice, +2 damage. Without a map it strikes at [Near](rule:bands),
    and takes −2 at Adjacent.
  pt-BR: Feita para mourões, funciona em joelhos. Dados da Força, +2 de dano. Sem mapa, atinge quem está
    [Próximo](rule:bands) e sofre −2 contra quem está Adjacente.
system:
  weight: 7
  price: 25
  range: { key: extended }
  properties: [heavy]
  damage: { type: crushing, attribute: strength, bonus: 2 }
