name: { en: Plate armour, pt-BR: Armadura de placas }
type: gear
icon: breastplate
description:
  en: A small fortress with you as its garrison. Takes 4 off every blow; −3 to dodge and −1 m of stride.
  pt-BR: Uma pequena fortaleza, e a guarnição é você. Tira 4 de cada golpe; −3 na esquiva e −1 m de deslocamento.
system:
  weight: 25
  price: 400
  protection: 4
effects:
  - { changes: [{ key: system.bonuses.dodge, value: -3 }, { key: system.stride, value: -1 }] }
