name: { en: Medicine, pt-BR: Medicina }
type: skill
icon: medical-pack
description:
  en: Knowing what belongs inside, and how to keep it there.
  pt-BR: Saber o que fica do lado de dentro, e como manter lá.
system:
  attribute: intelligence
  bonus: 2
