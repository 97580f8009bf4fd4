name: { en: Headless mule, pt-BR: Mula sem cabeça }
icon: horse-head
biography:
  en: Iron shoes at midnight, and a torch where the head should be. It neighs all the same.
  pt-BR: Ferraduras à meia-noite, e uma labareda no lugar da cabeça. Relincha assim mesmo.
notes:
  en: There is a woman under the curse. Whoever grapples it and pulls off the iron bit sets her free.
  pt-BR: Há uma mulher debaixo da maldição. Quem a agarrar e arrancar o freio de ferro a liberta.
system:
  size: large
  attributes:
    strength: { value: 15 }
    dexterity: { value: 7 }
    agility: { value: 5 }
    speed: { value: 15 }
    constitution: { value: 4 }
    intelligence: { value: 1 }
    will: { value: 6 }
    wisdom: { value: 3 }
    charisma: { value: 2 }
  life: { max: 44 }
  energy: { max: 45 }
  mana: { max: 0 }
  level: 6
  height: 2
  stride: 12
  noVitals: true
  immunities: ["own:blinded"]
items:
  - item: slam
    name: { en: Iron hooves, pt-BR: Cascos de ferro }
    icon: hoof
    system: { size: large }
  - item: fire-breath
    name: { en: Gout of flame, pt-BR: Labareda }
    system: { action: action, cost: { amount: 5 }, area: { metres: 4 }, damage: { formula: 2d8 } }
  - fire-born
