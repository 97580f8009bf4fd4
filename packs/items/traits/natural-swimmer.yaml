name: { en: Natural swimmer, pt-BR: Nadador nato }
type: trait
icon: swimfins
description:
  en: "At home in the water: [swimming](rule:movement) costs no more than walking."
  pt-BR: "Na água, está em casa: [nadar](rule:movement) não custa mais do que andar."
system:
  eases: [swim]
