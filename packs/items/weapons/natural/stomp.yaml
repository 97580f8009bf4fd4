name: { en: Stomp, pt-BR: Pisão }
type: weapon
icon: stomp
description:
  en: A shadow, then all that weight at once. Strength gives its dice.
  pt-BR: Primeiro a sombra, depois o peso todo de uma vez. Os dados vêm da Força.
system:
  size: giant
  properties: [natural]
  damage: { type: crushing, attribute: strength }
