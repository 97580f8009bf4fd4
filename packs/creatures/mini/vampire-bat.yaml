name: { en: Vampire bat, pt-BR: Morcego-vampiro }
icon: bat
biography:
  en: A scrap of night with two very sharp teeth.
  pt-BR: Um retalho de noite com dois dentes afiadíssimos.
notes:
  en: Bites once, leaves its victim [bleeding](rule:damageTypes), and waits on the ceiling.
  pt-BR: Morde uma vez, deixa a vítima [sangrando](rule:damageTypes) e espera no teto.
system:
  size: mini
  attributes:
    strength: { value: 0 }
    dexterity: { value: 4 }
    agility: { value: 8 }
    speed: { value: 8 }
    constitution: { value: 0 }
    intelligence: { value: 0 }
    will: { value: 1 }
    wisdom: { value: 5 }
    charisma: { value: 0 }
  life: { max: 2 }
  energy: { max: 3 }
  mana: { max: 0 }
  level: 0
  stride: 8
items:
  - item: bite
    system: { size: mini, damage: { formula: 1d2, bleeds: true } }
  - natural-flight
