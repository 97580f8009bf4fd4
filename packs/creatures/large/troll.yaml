name: { en: Troll, pt-BR: Troll }
icon: troll
biography:
  en: Moss on its back, a fish in its teeth, and wounds that close while you watch.
  pt-BR: Musgo nas costas, peixe nos dentes e feridas que fecham diante dos seus olhos.
notes:
  en: Uses its regrowth every turn, as an extra action, unless it was burnt since the last.
  pt-BR: Usa a regeneração todo turno, como ação extra, a menos que tenha sido queimado desde o anterior.
system:
  size: large
  attributes:
    strength: { value: 16 }
    dexterity: { value: 7 }
    agility: { value: 3 }
    speed: { value: 4 }
    constitution: { value: 4 }
    intelligence: { value: 1 }
    will: { value: 5 }
    wisdom: { value: 2 }
    charisma: { value: 0 }
  life: { max: 65 }
  energy: { max: 50 }
  mana: { max: 0 }
  level: 7
  money: 40
  against: { burning: vulnerable, chemical: vulnerable }
items:
  - { item: claws, system: { size: large } }
  - boulder
  - item: second-wind
    name: { en: Regrowth, pt-BR: Regeneração }
    icon: regeneration
    system: { cost: { amount: 5 } }
  - natural-swimmer
  - gem
