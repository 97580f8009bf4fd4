name: { en: Anvil, pt-BR: Bigorna }
type: gear
icon: anvil
description:
  en: At 58 kg, it is 8 more than a strength of 10 can [carry](rule:load) without a check.
  pt-BR: Com 58 kg, passa em 8 o que alguém de Força 10 [sustenta](rule:load) sem teste.
system:
  weight: 58
  price: 60
