name: { en: Throwing knife, pt-BR: Faca de arremesso }
type: weapon
icon: thrown-knife
description:
  en: Balanced to turn once in 10 m. Remember to fetch it afterwards.
  pt-BR: Equilibrada para dar uma volta em 10 m. Lembre-se de buscá-la depois.
system:
  weight: 0.3
  price: 3
  range: { key: thrown }
  damage: { type: piercing }
