name: { en: Rockets, pt-BR: Foguetes }
type: gear
icon: rocket
description:
  en: For a [](item:rocket-launcher). The pointed end goes away from you.
  pt-BR: Para um [](item:rocket-launcher). A ponta fica virada para longe de você.
system:
  weight: 3
  quantity: 3
  price: 50
