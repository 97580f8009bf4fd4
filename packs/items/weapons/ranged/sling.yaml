name: { en: Sling, pt-BR: Funda }
type: weapon
icon: sling
description:
  en: A shepherd's answer to wolves and giants. Hurls [](item:sling-stones) up to 20 m.
  pt-BR: A resposta do pastor a lobos e gigantes. Lança [](item:sling-stones) a até 20 m.
system:
  weight: 0.1
  price: 1
  range: { key: shot, metres: 20 }
  damage: { type: blunt }
  ammunition: sling-stones
