name: { en: Favoured terrain, pt-BR: Ambiente Favorável }
type: trait
icon: forest
description:
  en: Name a place where you know every root or rooftop. There, low [ledges](rule:ledges) cost nothing and you have +5
    to vault a medium one. Elsewhere, untick the bonus.
  pt-BR: Escolha um ambiente em que você conhece cada raiz ou telhado. Nele, [desníveis](rule:ledges) baixos não custam
    nada e você tem +5 para vencer um médio com agilidade. Fora dele, desmarque o bônus.
system:
  eases: [ledges]
