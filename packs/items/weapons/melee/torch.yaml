name: { en: Torch, pt-BR: Tocha }
type: weapon
icon: torch
description:
  en: A poor weapon, until someone is covered in [oil](item:oil-flask).
  pt-BR: Uma arma ruim, até alguém estar coberto de [óleo](item:oil-flask).
system:
  weight: 0.5
  price: 0.5
  properties: [improvised]
  damage: { type: burning, formula: 1d4 }
