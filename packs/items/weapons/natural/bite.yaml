name: { en: Bite, pt-BR: Mordida }
type: weapon
icon: fangs
description:
  en: Teeth, and the will to use them.
  pt-BR: Dentes, e vontade de usá-los.
system:
  properties: [natural]
  damage: { type: piercing }
