name: { en: Vampire, pt-BR: Vampiro }
icon: vampire-dracula
biography:
  en: A perfect host. He never eats with his guests, only afterwards.
  pt-BR: Um anfitrião perfeito. Nunca janta com os convidados, só depois.
notes:
  en: Opens with his gaze, and bites whoever it holds. He still has a heart and a neck, and he burns.
  pt-BR: Começa pelo olhar, e morde quem ficar preso nele. Ainda tem coração e pescoço, e pega fogo fácil.
system:
  size: normal
  attributes:
    strength: { value: 12 }
    dexterity: { value: 12 }
    agility: { value: 11 }
    speed: { value: 12 }
    constitution: { value: 5 }
    intelligence: { value: 9 }
    will: { value: 10 }
    wisdom: { value: 7 }
    charisma: { value: 14 }
  life: { max: 60 }
  energy: { max: 45 }
  mana: { max: 12 }
  level: 10
  money: 300
  against: { burning: vulnerable, blunt: resistant }
items:
  - rapier
  - { item: bite, system: { damage: { formula: 2d6+4, bleeds: true } } }
  - mesmerise
  - riposte
  - undead
  - natural-climber
