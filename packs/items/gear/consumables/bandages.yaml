name: { en: Bandages, pt-BR: Ataduras }
type: gear
icon: bandage-roll
description:
  en: Clean linen, pulled tight. Stops [bleeding](rule:damageTypes), but not the internal kind.
  pt-BR: Linho limpo, bem apertado. Estanca um [sangramento](rule:damageTypes), mas não o interno.
system:
  weight: 0.1
  quantity: 3
  price: 1
  use: effect
  range: { key: melee }
  cures: [bleeding]
