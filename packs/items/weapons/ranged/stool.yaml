name: { en: Tavern stool, pt-BR: Banqueta de taverna }
type: weapon
icon: wooden-chair
description:
  en: Furniture, until the first insult. Flies 5 m, at −1 to attack, with strength's dice.
  pt-BR: É mobília até o primeiro insulto. Voa 5 m, com −1 no ataque e os dados da Força.
system:
  weight: 3
  price: 1
  range: { key: thrown, metres: 5 }
  properties: [improvised]
  attack: { bonus: -1 }
  damage: { type: blunt, attribute: strength }
