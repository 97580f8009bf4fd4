name: { en: Viper fangs, pt-BR: Presas de jararaca }
type: weapon
icon: snake-bite
description:
  en: Two needles, and then [](item:viper-venom).
  pt-BR: Duas agulhas, e depois o [](item:viper-venom).
system:
  properties: [natural]
  damage: { type: piercing, formula: 1d2 }
gives: [viper-venom]
