name: { en: Manioc poisoning, pt-BR: Intoxicação por mandioca-brava }
type: condition
icon: vomiting
description:
  en: A slow poison, taken in food. For 8 hours, −3 on every check and half the stride. An [](item:antidote) ends it.
  pt-BR: Veneno lento, que vem na comida. Por 8 horas, −3 em todos os testes e metade do deslocamento. Um [](item:antidote) resolve.
system:
  note:
    en: Dizzy, and short of breath.
    pt-BR: Tonto e sem ar.
  rounds: 5760
  changes:
    - { key: system.bonuses.check, value: -3 }
    - { key: system.stride, operation: multiply, value: 0.5 }
  save: { attribute: constitution, difficulty: hard }
  countsAs: own:poisoned
