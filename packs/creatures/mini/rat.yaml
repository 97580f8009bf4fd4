name: { en: Rat, pt-BR: Rato }
icon: rat
biography:
  en: It was in the granary before you came, and will be there when you leave.
  pt-BR: Já estava no celeiro antes de você chegar e continuará lá depois que você for embora.
notes:
  en: Bites only when cornered. The bigger its foe, the [harder it is to hit](rule:size).
  pt-BR: Só morde quando acuado. Quanto maior o inimigo, [mais difícil é acertá-lo](rule:size).
system:
  size: mini
  attributes:
    strength: { value: 0 }
    dexterity: { value: 2 }
    agility: { value: 6 }
    speed: { value: 5 }
    constitution: { value: 0 }
    intelligence: { value: 0 }
    will: { value: 0 }
    wisdom: { value: 3 }
    charisma: { value: 0 }
  life: { max: 2 }
  energy: { max: 2 }
  mana: { max: 0 }
  level: 0
  stride: 4
items:
  - { item: bite, system: { size: mini } }
  - natural-climber
  - natural-swimmer
