name: { en: Grave rot, pt-BR: Podridão da tumba }
type: condition
icon: half-dead
description:
  en: For 3 days, 5 less maximum life. It counts as poison, so an [](item:antidote) or a [](item:cleansing-prayer) ends it.
  pt-BR: Por 3 dias, 5 a menos de Vida máxima. Conta como veneno, então um [](item:antidote) ou um [](item:cleansing-prayer) resolve.
system:
  note:
    en: The skin dries and flakes like old paper.
    pt-BR: A pele seca e descama como papel velho.
  rounds: 51840
  changes: [{ key: system.life.max, value: -5 }]
  save: { attribute: constitution, difficulty: normal }
  countsAs: own:poisoned
