name: { en: Young dragon, pt-BR: Dragão jovem }
icon: wyvern
biography:
  en: Barely ninety, with a small hoard and a great deal to prove.
  pt-BR: Mal fez noventa anos, tem um tesouro pequeno e muito a provar.
notes:
  en: Breathes fire from the air, lands to gloat, and flees at a third of its life.
  pt-BR: Cospe fogo do alto, pousa para se gabar e foge com um terço da Vida.
system:
  size: giant
  attributes:
    strength: { value: 19 }
    dexterity: { value: 10 }
    agility: { value: 7 }
    speed: { value: 10 }
    constitution: { value: 6 }
    intelligence: { value: 9 }
    will: { value: 9 }
    wisdom: { value: 7 }
    charisma: { value: 11 }
  life: { max: 120 }
  energy: { max: 80 }
  mana: { max: 0 }
  level: 12
  money: 600
  protection: 2
items:
  - item: bite
    system: { size: giant, damage: { attribute: strength } }
  - { item: claws, system: { size: giant } }
  - tail
  - fire-breath
  - natural-flight
  - { item: gem, system: { quantity: 2 } }
  - fire-born
