name: { en: Fireproof potion, pt-BR: Poção contra o fogo }
type: gear
icon: fire-shield
description:
  en: It tastes of wet ashes. For 10 minutes you are [resistant](rule:nature) to burning, and cannot catch fire.
  pt-BR: Tem gosto de cinza molhada. Por 10 minutos você fica [resistente](rule:nature) a queimadura, e não pega fogo.
system:
  weight: 0.3
  price: 40
  use: effect
  range: { key: melee }
  cures: [onFire]
  rounds: 120
effects:
  - transfer: false
    against: { burning: resistant }
    immunities: [onFire]
