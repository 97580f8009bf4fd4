name: { en: Mummy, pt-BR: Múmia }
icon: mummy-head
biography:
  en: It was a king, and expects you to know that.
  pt-BR: Já foi rei, e espera que você saiba disso.
notes:
  en: "Dry as tinder: fire does double. Its touch leaves [](item:grave-rot), which lasts for days."
  pt-BR: "Seca como palha: o fogo causa o dobro. O toque dela deixa a [](item:grave-rot), que dura dias."
system:
  size: normal
  attributes:
    strength: { value: 14 }
    dexterity: { value: 7 }
    agility: { value: 1 }
    speed: { value: 1 }
    constitution: { value: 5 }
    intelligence: { value: 4 }
    will: { value: 10 }
    wisdom: { value: 6 }
    charisma: { value: 6 }
  life: { max: 50 }
  energy: { max: 40 }
  mana: { max: 0 }
  level: 7
  money: 150
  stride: 4
  against: { burning: vulnerable, piercing: resistant }
  noVitals: true
items:
  - rotting-touch
  - dreadful-roar
  - undead
  - gem
