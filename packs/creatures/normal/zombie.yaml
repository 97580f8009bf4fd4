name: { en: Zombie, pt-BR: Zumbi }
icon: shambling-zombie
biography:
  en: In no hurry. You will have to stop some time.
  pt-BR: Não tem pressa. Uma hora você vai ter que parar.
notes:
  en: "Slow, and goes for whoever is nearest. Blunt blows do little: aim for the head or the neck."
  pt-BR: "É lento, e vai em quem estiver mais perto. Pancada adianta pouco: mire na cabeça ou no pescoço."
system:
  size: normal
  attributes:
    strength: { value: 7 }
    dexterity: { value: 3 }
    agility: { value: 0 }
    speed: { value: 0 }
    constitution: { value: 4 }
    intelligence: { value: 0 }
    will: { value: 0 }
    wisdom: { value: 0 }
    charisma: { value: 0 }
  life: { max: 22 }
  energy: { max: 30 }
  mana: { max: 0 }
  level: 2
  stride: 3
  against: { blunt: resistant }
items:
  - slam
  - bite
  - undead
