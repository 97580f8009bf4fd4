name: { en: Curare darts, pt-BR: Dardos de curare }
type: gear
icon: poison-bottle
description:
  en: For a [](item:blowgun). Remember to breathe in first.
  pt-BR: Para uma [](item:blowgun). Lembre-se de puxar o ar antes.
system:
  weight: 0.01
  quantity: 6
  price: 4
