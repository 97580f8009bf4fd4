name: { en: Laser emitter, pt-BR: Emissor laser }
type: weapon
icon: laser-blast
description:
  en: A red dot, then a smell of toast. Needs no ammunition.
  pt-BR: Um ponto vermelho, depois um cheiro de torrada. Dispensa munição.
system:
  weight: 2
  price: 300
  range: { key: shot }
  damage: { type: burning }
