name: { en: Gem, pt-BR: Pedra preciosa }
type: gear
icon: cut-diamond
description:
  en: A year's wages that fit under the tongue.
  pt-BR: Um ano de salário que cabe debaixo da língua.
system:
  weight: 0.02
  price: 100
