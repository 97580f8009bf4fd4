name: { en: Frog toxin, pt-BR: Toxina de sapo }
type: condition
icon: frog
description:
  en: The limbs go slack and the mind stays awake. Helpless for up to a minute, with an easy check each turn. An [](item:antidote) ends it.
  pt-BR: Os membros amolecem e a cabeça continua acordada. Indefeso por até um minuto, com um teste fácil a cada turno. Um [](item:antidote) resolve.
system:
  note:
    en: Sees and hears everything, and cannot lift a finger.
    pt-BR: Vê e ouve tudo, e não mexe um dedo.
  rounds: 12
  helpless: true
  save: { attribute: constitution, difficulty: easy, repeats: true }
  countsAs: own:poisoned
