name: { en: Viper venom, pt-BR: Veneno de jararaca }
type: condition
icon: snake-bite
description:
  en: "Quick and painful: 2 damage a round for half a minute, with a check each turn to throw it off. An [](item:antidote) ends it."
  pt-BR: "Rápido e doloroso: 2 de dano por rodada durante meio minuto, com um teste a cada turno para se livrar. Um [](item:antidote) resolve."
system:
  note:
    en: The bite swells and darkens.
    pt-BR: A picada incha e escurece.
  rounds: 6
  amount: 2
  save: { attribute: constitution, difficulty: normal, repeats: true }
  countsAs: own:poisoned
