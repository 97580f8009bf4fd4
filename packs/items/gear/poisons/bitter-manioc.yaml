name: { en: Raw bitter manioc, pt-BR: Mandioca-brava crua }
type: gear
icon: powder-bag
description:
  en: "Grated and never pressed, it passes for flour. Use it on whoever eats: a hard check, or [](item:manioc-poisoning)."
  pt-BR: "Ralada e nunca prensada, passa por farinha. Use em quem comer: teste difícil, ou [](item:manioc-poisoning)."
system:
  weight: 0.3
  price: 8
  use: effect
  range: { key: melee }
  inflicts: own:manioc-poisoning
