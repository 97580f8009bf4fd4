name: { en: Slumber, pt-BR: Acalanto }
type: power
icon: sleepy
description:
  en: Four notes of a song that everyone's mother knew. A target that fails to dodge sleeps for 2 rounds, or until hurt.
  pt-BR: Quatro notas de uma cantiga que toda mãe conhece. O alvo que não se esquivar dorme por 2 rodadas, ou até ser
    ferido.
system:
  use: effect
  hostile: true
  cost: { pool: mana, amount: 6 }
  attack: { attribute: intelligence }
  inflicts: asleep
  rounds: 2
