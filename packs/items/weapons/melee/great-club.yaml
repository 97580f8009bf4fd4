name: { en: Great club, pt-BR: Clava enorme }
type: weapon
icon: wood-club
description:
  en: Most of a young oak, roots included. Built for a Large wielder, whose strength gives its dice.
  pt-BR: Quase um carvalho inteiro, com raiz e tudo. Feita para alguém Grande; os dados vêm da Força.
system:
  weight: 20
  price: 2
  size: large
  damage: { type: crushing, attribute: strength }
