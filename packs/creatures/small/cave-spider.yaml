name: { en: Cave spider, pt-BR: Aranha das cavernas }
icon: hanging-spider
biography:
  en: The size of a cat, and as fond of dropping on people.
  pt-BR: Do tamanho de um gato, e com o mesmo gosto por pular em cima dos outros.
notes:
  en: Webs from the ceiling first, then comes down to bite.
  pt-BR: Primeiro lança a teia do teto, depois desce para picar.
system:
  size: small
  attributes:
    strength: { value: 1 }
    dexterity: { value: 6 }
    agility: { value: 7 }
    speed: { value: 6 }
    constitution: { value: 1 }
    intelligence: { value: 0 }
    will: { value: 2 }
    wisdom: { value: 4 }
    charisma: { value: 0 }
  life: { max: 7 }
  energy: { max: 9 }
  mana: { max: 0 }
  level: 2
items:
  - { item: venomous-bite, system: { size: small } }
  - web
  - natural-climber
  - stealth
