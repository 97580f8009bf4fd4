name: { en: Guaraná tonic, pt-BR: Tônico de guaraná }
type: gear
icon: standing-potion
description:
  en: It could wake a statue. Restores 2d4 energy, and so ends a knock-out.
  pt-BR: Acorda até estátua. Recupera 2d4 de Energia, e com isso desperta quem foi nocauteado.
system:
  weight: 0.3
  price: 8
  use: healing
  range: { key: melee }
  healing: { pool: energy, formula: 2d4 }
