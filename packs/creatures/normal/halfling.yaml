name: { en: Halfling burglar, pt-BR: Gatuna halfling }
icon: hobbit-door
biography:
  en: Charming, well fed, and wearing your ring.
  pt-BR: Simpática, bem alimentada e usando o seu anel.
notes:
  en: Fights only to reach a window. She is Normal in size but 1 m tall, so [ledges](rule:ledges) are higher for her.
  pt-BR: "Só luta para chegar à janela. É de tamanho Normal, mas tem 1 m de altura: os [desníveis](rule:ledges) são
    maiores para ela."
system:
  size: normal
  attributes:
    strength: { value: 2 }
    dexterity: { value: 8 }
    agility: { value: 10 }
    speed: { value: 7 }
    constitution: { value: 2 }
    intelligence: { value: 5 }
    will: { value: 4 }
    wisdom: { value: 5 }
    charisma: { value: 8 }
  life: { max: 11 }
  energy: { max: 14 }
  mana: { max: 0 }
  level: 3
  money: 30
  height: 1
items:
  - dagger
  - { item: throwing-knife, system: { quantity: 3 } }
  - rope
  - gem
  - roll-with-it
  - parkour
  - stealth
  - thievery
