name: { en: Rope and grapnel, pt-BR: Corda com gancho }
type: gear
icon: rope-coil
description:
  en: Fifteen metres of hemp. With the GM's nod, it opens the way up an extreme [ledge](rule:ledges).
  pt-BR: Quinze metros de cânhamo. Com o aval do Mestre, abre caminho num [desnível](rule:ledges) extremo.
system:
  weight: 4
  price: 5
