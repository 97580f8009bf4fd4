name: { en: Battle axe, pt-BR: Machado de batalha }
type: weapon
icon: battle-axe
description:
  en: "Slow to swing and hard to forget: −1 to attack and +2 damage, on strength's dice."
  pt-BR: "Lento de brandir e difícil de esquecer: −1 no ataque e +2 de dano, com os dados da Força."
system:
  weight: 2.5
  price: 18
  attack: { bonus: -1 }
  damage: { type: cutting, attribute: strength, bonus: 2 }
