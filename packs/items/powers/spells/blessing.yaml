name: { en: Blessing, pt-BR: Bênção }
type: power
icon: prayer
description:
  en: Two words and a thumb on the brow. A friend has +2 on every check for 2 rounds.
  pt-BR: Duas palavras e um polegar na testa. Um aliado ganha +2 em todos os testes por 2 rodadas.
system:
  use: effect
  action: extra
  cost: { pool: mana, amount: 2 }
  rounds: 2
effects:
  - { transfer: false, changes: [{ key: system.bonuses.check, value: 2 }] }
