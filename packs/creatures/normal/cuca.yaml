name: { en: Cuca, pt-BR: Cuca }
icon: croc-jaws
biography:
  en: An old witch with the snout of a caiman. She has hardly slept in her life, and comes for children who will not.
  pt-BR: Uma bruxa velha com focinho de jacaré. Quase nunca dormiu na vida, e vem pegar quem não quer dormir.
notes:
  en: She sings her foes to sleep and keeps her distance. She would rather bargain than lose her cauldron.
  pt-BR: Nina os inimigos e mantém distância. Prefere negociar a perder o caldeirão.
system:
  size: normal
  attributes:
    strength: { value: 8 }
    dexterity: { value: 6 }
    agility: { value: 4 }
    speed: { value: 4 }
    constitution: { value: 5 }
    intelligence: { value: 13 }
    will: { value: 12 }
    wisdom: { value: 10 }
    charisma: { value: 6 }
  life: { max: 46 }
  energy: { max: 25 }
  mana: { max: 30 }
  level: 9
  money: 80
  protection: 1
  manner: keepAway
  against: { chemical: resistant }
  immunities: [asleep, "own:poisoned"]
items:
  - bite
  - slumber
  - acid-spray
  - unerring-spark
  - spore-bomb
  - frog-dart
  - natural-swimmer
  - lore
