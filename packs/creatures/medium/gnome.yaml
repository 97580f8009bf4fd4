name: { en: Gnome tinkerer, pt-BR: Gnomo inventor }
icon: bad-gnome
biography:
  en: No eyebrows, nine fingers, and a new idea.
  pt-BR: Sem sobrancelhas, com nove dedos e uma ideia nova.
notes:
  en: Throws things from behind cover, and is careless about the radius.
  pt-BR: Arremessa coisas de trás de uma cobertura, sem ligar muito para o raio.
system:
  size: medium
  attributes:
    strength: { value: 1 }
    dexterity: { value: 6 }
    agility: { value: 5 }
    speed: { value: 3 }
    constitution: { value: 2 }
    intelligence: { value: 10 }
    will: { value: 5 }
    wisdom: { value: 5 }
    charisma: { value: 4 }
  life: { max: 10 }
  energy: { max: 12 }
  mana: { max: 0 }
  level: 3
  money: 18
items:
  - { item: shock-baton, system: { size: medium } }
  - grenade
  - { item: sleep-gas, system: { quantity: 2 } }
  - shrinking-potion
  - lore
