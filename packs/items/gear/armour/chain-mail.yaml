name: { en: Chain mail, pt-BR: Cota de malha }
type: gear
icon: chain-mail
description:
  en: Twenty thousand rings, each closed by hand. Takes 2 off every blow; −1 to dodge.
  pt-BR: Vinte mil argolas, fechadas uma a uma. Tira 2 de cada golpe; −1 na esquiva.
system:
  weight: 12
  price: 80
  protection: 2
effects:
  - { changes: [{ key: system.bonuses.dodge, value: -1 }] }
