name: { en: Boulder, pt-BR: Pedregulho }
type: weapon
icon: stone-block
description:
  en: A piece of the landscape, thrown 6 m at −2. Check your [throwing limit](rule:load) first.
  pt-BR: Um pedaço da paisagem, arremessado a 6 m com −2. Confira antes a sua [carga arremessada](rule:load).
system:
  weight: 25
  size: large
  range: { key: thrown, metres: 6 }
  properties: [improvised]
  attack: { bonus: -2 }
  damage: { type: crushing, formula: 2d6 }
