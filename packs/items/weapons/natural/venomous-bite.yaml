name: { en: Venomous bite, pt-BR: Picada venenosa }
type: weapon
icon: scorpion-tail
description:
  en: First it stings, then nothing does. An easy constitution check, or paralysed for 1d2 rounds.
  pt-BR: Primeiro arde, depois não se sente mais nada. Teste fácil de Constituição, ou paralisia por 1d2 rodadas.
system:
  properties: [natural]
  damage:
    type: chemical
    formula: 1d4
    agent: paralysis
    save: { difficulty: easy, duration: 1d2 }
