name: { en: Water elemental, pt-BR: Elemental da água }
icon: wave-crest
biography:
  en: The river, standing up.
  pt-BR: O rio, de pé.
notes:
  en: It opens with its wave. Points and flames do half, and electric damage double.
  pt-BR: Começa pela onda. Pontas e chamas causam a metade, e dano elétrico causa o dobro.
system:
  size: large
  attributes:
    strength: { value: 13 }
    dexterity: { value: 8 }
    agility: { value: 6 }
    speed: { value: 5 }
    constitution: { value: 4 }
    intelligence: { value: 0 }
    will: { value: 5 }
    wisdom: { value: 4 }
    charisma: { value: 2 }
  life: { max: 55 }
  energy: { max: 45 }
  mana: { max: 0 }
  level: 7
  against: { piercing: resistant, burning: resistant, electric: vulnerable }
  immunities: [grappled, prone, onFire, wet]
items:
  - { item: slam, system: { size: large } }
  - surge
  - elemental-body
  - natural-swimmer
