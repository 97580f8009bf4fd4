name: { en: Shrink, pt-BR: Encolher }
type: power
icon: contract
description:
  en: The world gets suddenly taller. For 3 rounds a target that fails to dodge is one [size](rule:size) step smaller,
    and deals −2 damage.
  pt-BR: De repente, o mundo fica mais alto. Por 3 rodadas, o alvo que não se esquivar fica uma categoria de
    [tamanho](rule:size) menor e causa −2 de dano.
system:
  use: effect
  hostile: true
  cost: { pool: mana, amount: 4 }
  attack: { attribute: intelligence }
  rounds: 3
effects:
  - transfer: false
    changes: [{ key: system.sizeShift, value: -1 }, { key: system.bonuses.damage, value: -2 }]
