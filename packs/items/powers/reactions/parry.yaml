name: { en: Parry, pt-BR: Aparar }
type: power
icon: sword-clash
description:
  en: Steel meets steel as you give ground. You dodge, and if the blow lands it deals 3 less.
  pt-BR: Aço contra aço enquanto você recua. Você se esquiva e, se o golpe acertar, ele causa 3 a menos.
system:
  kind: ability
  action: reaction
  use: none
  cost: { pool: energy, amount: 2 }
  reaction: { step: dodge, benefit: protection, amount: 3 }
