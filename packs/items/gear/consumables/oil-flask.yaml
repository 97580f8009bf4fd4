name: { en: Flask of oil, pt-BR: Frasco de óleo }
type: gear
icon: oil-drum
description:
  en: "Thrown, it covers its target in [fuel](rule:damageTypes): fire then deals double, and catches."
  pt-BR: "Arremessado, cobre o alvo de [combustível](rule:damageTypes): o fogo passa a causar o dobro, e pega."
system:
  weight: 0.5
  price: 2
  use: effect
  hostile: true
  inflicts: fuel
