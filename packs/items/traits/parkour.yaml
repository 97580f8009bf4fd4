name: { en: Parkour, pt-BR: Parkour }
type: trait
icon: jump-across
description:
  en: Walls are shortcuts. Low [ledges](rule:ledges) cost you nothing, and you have +5 to vault a medium one.
  pt-BR: Muro é atalho. [Desníveis](rule:ledges) baixos não lhe custam nada, e você tem +5 para vencer um médio com
    agilidade.
system:
  eases: [ledges]
