name: { en: Spear, pt-BR: Lança }
type: weapon
icon: barbed-spear
description:
  en: "[Reaches](rule:reach) 2 m: enough to prick someone on a 3 m balcony. Takes −2 against an adjacent foe."
  pt-BR: "[Alcança](rule:reach) 2 m: o bastante para espetar alguém numa sacada de 3 m. Sofre −2 contra um inimigo
    adjacente."
system:
  weight: 2
  price: 8
  range: { key: extended }
  properties: [pole]
  damage: { type: piercing }
