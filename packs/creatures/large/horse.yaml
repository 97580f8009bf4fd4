name: { en: Horse, pt-BR: Cavalo }
icon: horse-head
biography:
  en: Half a tonne of muscle that is afraid of a fluttering sheet.
  pt-BR: Meia tonelada de músculo com medo de lençol no varal.
notes:
  en: Kicks once, and bolts.
  pt-BR: Dá um coice e dispara.
system:
  size: large
  attributes:
    strength: { value: 14 }
    dexterity: { value: 3 }
    agility: { value: 4 }
    speed: { value: 12 }
    constitution: { value: 4 }
    intelligence: { value: 0 }
    will: { value: 3 }
    wisdom: { value: 5 }
    charisma: { value: 4 }
  life: { max: 30 }
  energy: { max: 35 }
  mana: { max: 0 }
  level: 3
  height: 2.1
  stride: 10
items:
  - item: slam
    name: { en: Kick, pt-BR: Coice }
    icon: hoof
    system: { size: large, damage: { formula: 2d6 } }
token: { disposition: 0 }
