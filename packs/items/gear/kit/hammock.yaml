name: { en: Hammock, pt-BR: Rede de dormir }
type: gear
icon: sleeping-bag
description:
  en: Given two trees, the GM may count it as a bed when you [sleep](rule:sleep).
  pt-BR: Havendo duas árvores, o Mestre pode considerá-la uma cama na hora do [sono](rule:sleep).
system:
  weight: 2
  price: 4
