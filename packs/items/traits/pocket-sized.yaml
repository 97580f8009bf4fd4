name: { en: Pocket-sized, pt-BR: Tamanho de bolso }
type: trait
icon: ant
description:
  en: "A curse, or a fairy godmother's joke: you are one [size](rule:size) step smaller."
  pt-BR: "Maldição, ou piada de fada madrinha: você é uma categoria de [tamanho](rule:size) menor."
effects:
  - { changes: [{ key: system.sizeShift, value: -1 }] }
