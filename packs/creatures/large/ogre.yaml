name: { en: Ogre, pt-BR: Ogro }
icon: ogre
biography:
  en: Nearly three metres of appetite. It counts up to two, and eats the remainder.
  pt-BR: Quase três metros de apetite. Sabe contar até dois e come o que sobra.
notes:
  en: Goes for whoever is nearest, and blocks rather than dodges. A 3 m balcony is within its [reach](rule:reach).
  pt-BR: Ataca quem estiver mais perto e prefere defender a esquivar. Uma sacada de 3 m está ao seu [alcance](rule:reach).
system:
  size: large
  attributes:
    strength: { value: 12 }
    dexterity: { value: 5 }
    agility: { value: 2 }
    speed: { value: 2 }
    constitution: { value: 4 }
    intelligence: { value: 0 }
    will: { value: 4 }
    wisdom: { value: 2 }
    charisma: { value: 1 }
  life: { max: 45 }
  energy: { max: 45 }
  mana: { max: 0 }
  level: 5
  money: 25
items:
  - great-club
  - boulder
  - item: rations
    name: { en: Stolen wheel of cheese, pt-BR: Queijo roubado }
    icon: cheese-wedge
    system: { quantity: 1, weight: 12, price: 9 }
