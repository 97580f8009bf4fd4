name: { en: Unerring spark, pt-BR: Faísca certeira }
type: power
icon: sparkles
description:
  en: It goes round corners to find you. It can be [neither dodged nor resisted](rule:powers).
  pt-BR: Ela dobra a esquina atrás de você. [Não admite esquiva nem resistência](rule:powers).
system:
  uses: { per: sleep, max: 3 }
  attack: { attribute: intelligence }
  damage: { type: burning, formula: 2d4+1 }
  resisting: { undodgeable: true, resist: never }
