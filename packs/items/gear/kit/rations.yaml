name: { en: Rations, pt-BR: Provisões }
type: gear
icon: bread
description:
  en: Dried meat, cassava flour and hard sugar, for one day each.
  pt-BR: Carne-seca, farinha e rapadura, para um dia cada.
system:
  weight: 0.5
  quantity: 3
  price: 1
