name: { en: Short bow, pt-BR: Arco curto }
type: weapon
icon: pocket-bow
description:
  en: Light enough to draw on the run. Shoots [](item:arrows) up to 20 m.
  pt-BR: Leve o bastante para armar correndo. Dispara [](item:arrows) a até 20 m.
system:
  weight: 1
  price: 15
  range: { key: shot, metres: 20 }
  damage: { type: piercing }
  ammunition: arrows
