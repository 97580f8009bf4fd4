name: { en: Greatsword, pt-BR: Montante }
type: weapon
icon: two-handed-sword
description:
  en: As tall as its owner, with +3 damage. Without a map it strikes at [Near](rule:bands), and takes −2 at Adjacent.
  pt-BR: Da altura do dono, com +3 de dano. Sem mapa, atinge quem está [Próximo](rule:bands) e sofre −2 contra quem está
    Adjacente.
system:
  weight: 3.5
  price: 45
  range: { key: extended }
  properties: [large]
  damage: { type: cutting, bonus: 3 }
