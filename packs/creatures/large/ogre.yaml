name: { en: Ogre, pt-BR: Ogro }
icon: ogre
biography:
  en: Nearly three metres of appetite. It counts up to two, and eats the remainder.
  pt-BR: Quase três metros de apetite. Sabe contar até dois e come o que sobra.
notes:
  en: Goes for whoever is nearest, and one good blow fells a beginner. A 3 m balcony is within its [reach](rule:reach).
  pt-BR: Ataca quem estiver mais perto, e um bom golpe derruba um iniciante. Uma sacada de 3 m está ao seu [alcance](rule:reach).
system:
  size: large
  attributes:
    strength: { value: 14 }
    dexterity: { value: 9 }
    agility: { value: 2 }
    speed: { value: 2 }
    constitution: { value: 4 }
    intelligence: { value: 0 }
    will: { value: 4 }
    wisdom: { value: 2 }
    charisma: { value: 1 }
  life: { max: 35 }
  energy: { max: 35 }
  mana: { max: 0 }
  level: 5
  money: 25
items:
  - { item: great-club, system: { damage: { bonus: 5 } } }
  - boulder
  - item: rations
    name: { en: Stolen wheel of cheese, pt-BR: Queijo roubado }
    icon: cheese-wedge
    system: { quantity: 1, weight: 12, price: 9 }
