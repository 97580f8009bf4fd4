name: { en: Curupira, pt-BR: Curupira }
icon: footprint
biography:
  en: Hair like a flame, and feet that point backwards. Follow his tracks and you will get to where he came from.
  pt-BR: Cabelo de fogo e pés virados para trás. Quem segue o rastro dele chega ao lugar de onde ele saiu.
notes:
  en: He spares those who hunt to eat, and takes tobacco as an apology. The rest he leads astray before he strikes.
  pt-BR: Poupa quem caça para comer, e aceita fumo como pedido de desculpas. Os outros ele desnorteia antes de atacar.
system:
  size: medium
  attributes:
    strength: { value: 10 }
    dexterity: { value: 10 }
    agility: { value: 10 }
    speed: { value: 12 }
    constitution: { value: 4 }
    intelligence: { value: 5 }
    will: { value: 9 }
    wisdom: { value: 11 }
    charisma: { value: 5 }
  life: { max: 34 }
  energy: { max: 30 }
  mana: { max: 0 }
  level: 6
  immunities: ["own:frightened"]
items:
  - { item: spear, system: { size: medium } }
  - { item: blowgun, system: { size: medium } }
  - curare-darts
  - false-trail
  - never-off-guard
  - favoured-terrain
  - stealth
  - survival
