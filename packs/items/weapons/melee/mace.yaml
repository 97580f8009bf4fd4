name: { en: Mace, pt-BR: Maça }
type: weapon
icon: flanged-mace
description:
  en: Six iron flanges that make a helmet ring. Strength gives its dice, with +1 damage.
  pt-BR: Seis abas de ferro que fazem um elmo badalar. Os dados vêm da Força, com +1 de dano.
system:
  weight: 2
  price: 14
  damage: { type: blunt, attribute: strength, bonus: 1 }
