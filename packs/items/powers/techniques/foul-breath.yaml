name: { en: Foul breath, pt-BR: Bafo podre }
type: power
icon: poison-cloud
description:
  en: A [cone](rule:areas) of something long dead. Whoever is in it makes a check or is [](item:poisoned).
  pt-BR: Um [cone](rule:areas) de coisa morta há muito tempo. Quem estiver nele faz um teste ou fica [](item:poisoned).
system:
  kind: ability
  use: effect
  hostile: true
  action: extra
  uses: { per: recharge, recharge: 6 }
  area: { shape: cone, metres: 4 }
  resisting: { undodgeable: true }
  inflicts: own:poisoned
