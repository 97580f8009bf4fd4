name: { en: Lantern, pt-BR: Lampião }
type: gear
icon: lantern
description:
  en: Shows you the dark, and shows the dark where you are.
  pt-BR: Mostra o escuro para você, e você para o escuro.
system:
  weight: 1
  price: 6
