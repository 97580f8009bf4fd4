name: { en: Figa charm, pt-BR: Figa }
type: gear
icon: gem-pendant
description:
  en: A little wooden fist on a string. Whoever wears it cannot be [](item:frightened), [](item:spellbound) or [](item:led-astray).
  pt-BR: Um punhozinho de madeira num cordão. Quem a usa não fica [](item:frightened), [](item:spellbound) nem [](item:led-astray).
system:
  weight: 0.05
  price: 120
effects:
  - immunities: ["own:frightened"]
