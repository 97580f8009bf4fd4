name: { en: Healing touch, pt-BR: Toque de cura }
type: power
icon: healing
description:
  en: A warm hand and an old prayer. Restores life and stops all bleeding, inside and out.
  pt-BR: Mão quente e reza antiga. Recupera Vida e estanca qualquer sangramento, por dentro e por fora.
system:
  use: healing
  cost: { pool: mana, amount: 4 }
  range: { key: melee }
  healing: { attribute: wisdom }
  cures: [bleeding, internalBleeding]
