name: { en: Rubber cape, pt-BR: Capa de seringueiro }
type: gear
icon: cloak
description:
  en: Cloth smoked in latex. Its wearer is [resistant](rule:nature) to electric damage and never gets wet, but is vulnerable to burning.
  pt-BR: Pano defumado com látex. Quem a veste é [resistente](rule:nature) a dano elétrico e nunca se molha, mas é vulnerável a queimadura.
system:
  weight: 2
  price: 25
effects:
  - against: { electric: resistant, burning: vulnerable }
    immunities: [wet]
