name: { en: Dog, pt-BR: Cão }
icon: sitting-dog
biography:
  en: Loyal to whoever fed it last, and loud about it.
  pt-BR: Fiel a quem lhe deu comida por último, e faz questão de avisar.
notes:
  en: In a pack, one trips and the others bite. A sausage ends most fights.
  pt-BR: Em matilha, um derruba e os outros mordem. Uma linguiça encerra quase toda briga.
system:
  size: medium
  attributes:
    strength: { value: 3 }
    dexterity: { value: 5 }
    agility: { value: 5 }
    speed: { value: 10 }
    constitution: { value: 2 }
    intelligence: { value: 0 }
    will: { value: 3 }
    wisdom: { value: 6 }
    charisma: { value: 5 }
  life: { max: 9 }
  energy: { max: 10 }
  mana: { max: 0 }
  level: 1
  height: 0.7
items:
  - { item: bite, system: { size: medium } }
  - perception
