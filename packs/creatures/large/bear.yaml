name: { en: Bear, pt-BR: Urso }
icon: bear-head
biography:
  en: It runs, swims and climbs better than you. Choose another plan.
  pt-BR: Ele corre, nada e escala melhor do que você. Escolha outro plano.
notes:
  en: Wants the food, not the fight, unless there are cubs.
  pt-BR: Quer a comida, não a briga, a menos que haja filhotes.
system:
  size: large
  attributes:
    strength: { value: 13 }
    dexterity: { value: 6 }
    agility: { value: 3 }
    speed: { value: 6 }
    constitution: { value: 4 }
    intelligence: { value: 0 }
    will: { value: 5 }
    wisdom: { value: 5 }
    charisma: { value: 2 }
  life: { max: 42 }
  energy: { max: 40 }
  mana: { max: 0 }
  level: 5
  height: 2.4
items:
  - { item: claws, system: { size: large } }
  - { item: bite, system: { size: large } }
  - thick-hide
  - natural-swimmer
  - natural-climber
