name: { en: Fire elemental, pt-BR: Elemental do fogo }
icon: fire-silhouette
biography:
  en: A bonfire that got up to look for more wood.
  pt-BR: Uma fogueira que se levantou para buscar mais lenha.
notes:
  en: Whatever it touches catches fire. A [](item:fireproof-potion) is worth more than armour here.
  pt-BR: Tudo em que toca pega fogo. Aqui uma [](item:fireproof-potion) vale mais que armadura.
system:
  size: large
  attributes:
    strength: { value: 6 }
    dexterity: { value: 10 }
    agility: { value: 8 }
    speed: { value: 10 }
    constitution: { value: 3 }
    intelligence: { value: 0 }
    will: { value: 5 }
    wisdom: { value: 2 }
    charisma: { value: 4 }
  life: { max: 45 }
  energy: { max: 40 }
  mana: { max: 0 }
  level: 7
  against: { piercing: resistant }
  immunities: [grappled, prone]
items:
  - item: slam
    name: { en: Burning fist, pt-BR: Punho em chamas }
    description:
      en: It weighs nothing, and sets alight whatever it lands on.
      pt-BR: Não pesa nada, e incendeia tudo o que acerta.
    icon: fire-punch
    system: { size: large, damage: { type: burning, formula: 2d6+1, ignites: true } }
  - searing-body
  - elemental-body
  - fire-born
