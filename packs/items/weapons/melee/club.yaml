name: { en: Club, pt-BR: Porrete }
type: weapon
icon: wood-club
description:
  en: The oldest argument. Strength gives its dice, and a [blunt](rule:damageTypes) blow may knock out instead of
    killing.
  pt-BR: O argumento mais antigo do mundo. Os dados vêm da Força, e um golpe de [contusão](rule:damageTypes) pode
    nocautear em vez de matar.
system:
  weight: 1.5
  price: 1
  damage: { type: blunt, attribute: strength }
