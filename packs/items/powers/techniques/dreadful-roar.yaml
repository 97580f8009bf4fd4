name: { en: Dreadful roar, pt-BR: Urro pavoroso }
type: power
icon: sonic-shout
description:
  en: It is felt in the knees. Whoever is in the [cone](rule:areas) makes a check or is [](item:frightened).
  pt-BR: Dá para sentir nos joelhos. Quem estiver no [cone](rule:areas) faz um teste ou fica [](item:frightened).
system:
  kind: ability
  use: effect
  hostile: true
  action: extra
  uses: { per: fight }
  area: { shape: cone, metres: 10 }
  resisting: { undodgeable: true }
  inflicts: own:frightened
