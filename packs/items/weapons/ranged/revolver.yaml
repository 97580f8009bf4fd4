name: { en: Revolver, pt-BR: Revólver }
type: weapon
icon: revolver
description:
  en: Loud, rude and final. Fires [](item:bullets), whose wounds [bleed](rule:damageTypes).
  pt-BR: Barulhento, grosseiro e definitivo. Dispara [](item:bullets), que fazem [sangrar](rule:damageTypes).
system:
  weight: 1
  price: 120
  range: { key: shot }
  damage: { type: piercing, formula: 2d6, bleeds: true }
  ammunition: bullets
