name: { en: Boitatá, pt-BR: Boitatá }
icon: snake-spiral
biography:
  en: A serpent of fire that crosses the grassland by night, and scorches not one blade.
  pt-BR: Uma cobra de fogo que cruza o campo à noite, e não chamusca uma folha de capim.
notes:
  en: It hunts those who set fire to the land. Whoever stands still with their eyes shut is passed by.
  pt-BR: Caça quem toca fogo no mato. Quem fica parado, de olhos fechados, é deixado em paz.
system:
  size: giant
  attributes:
    strength: { value: 17 }
    dexterity: { value: 11 }
    agility: { value: 7 }
    speed: { value: 10 }
    constitution: { value: 6 }
    intelligence: { value: 4 }
    will: { value: 10 }
    wisdom: { value: 10 }
    charisma: { value: 8 }
  life: { max: 95 }
  energy: { max: 70 }
  mana: { max: 0 }
  level: 11
  height: 2
  protection: 1
  immunities: [prone, "own:blinded"]
items:
  - item: bite
    name: { en: Fiery bite, pt-BR: Bote de fogo }
    description:
      en: It strikes like any snake, and what it bites burns.
      pt-BR: Dá o bote como qualquer cobra, e o que ela morde pega fogo.
    system: { size: giant, damage: { type: burning, formula: 4d6+3, ignites: true } }
  - tail
  - blinding-glare
  - fire-born
  - natural-swimmer
