name: { en: Giant's blood, pt-BR: Sangue de gigante }
type: trait
icon: giant
description:
  en: "You never stopped growing: you are one [size](rule:size) step larger. Mind the door."
  pt-BR: "Você nunca parou de crescer: é uma categoria de [tamanho](rule:size) maior. Cuidado com o batente."
effects:
  - { changes: [{ key: system.sizeShift, value: 1 }] }
