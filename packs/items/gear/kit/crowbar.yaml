name: { en: Crowbar, pt-BR: Pé de cabra }
type: gear
icon: crowbar
description:
  en: The key to most doors.
  pt-BR: A chave da maioria das portas.
system:
  weight: 2.5
  price: 3
