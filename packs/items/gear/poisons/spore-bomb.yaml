name: { en: Spore bomb, pt-BR: Bomba de esporos }
type: gear
icon: mushroom-gills
description:
  en: "A dried puffball that fills a [burst](rule:areas) of 2 m. There is no dodging it: all inside make a check or are [](item:poisoned)."
  pt-BR: "Um cogumelo seco que enche uma [esfera](rule:areas) de 2 m. Não há como se esquivar: quem estiver dentro faz um teste para não ficar [](item:poisoned)."
system:
  weight: 0.3
  price: 30
  use: effect
  hostile: true
  area: { shape: burst, metres: 2 }
  resisting: { undodgeable: true }
  inflicts: own:poisoned
