name: { en: Natural climber, pt-BR: Escalador nato }
type: trait
icon: gecko
description:
  en: "A wall is only a floor on its side: [climbing](rule:movement) costs no more than walking."
  pt-BR: "Parede é só um chão de pé: [escalar](rule:movement) não custa mais do que andar."
system:
  eases: [climb]
