name: { en: Mothership, pt-BR: Nave-mãe }
icon: ufo
biography:
  en: Noon turns to dusk, and every dog in town starts barking.
  pt-BR: O meio-dia vira noite, e todos os cachorros da cidade começam a latir.
notes:
  en: Sends [drones](creature:small-drone) first, and shrinks specimens for easy storage. It is best beaten from inside.
  pt-BR: Manda [drones](creature:small-drone) na frente e encolhe espécimes para facilitar o transporte. O melhor jeito
    de vencê-la é por dentro.
system:
  size: colossal
  attributes:
    strength: { value: 30 }
    dexterity: { value: 14 }
    agility: { value: 0 }
    speed: { value: 10 }
    constitution: { value: 10 }
    intelligence: { value: 25 }
    will: { value: 15 }
    wisdom: { value: 15 }
    charisma: { value: 5 }
  life: { max: 500 }
  energy: { max: 500 }
  mana: { max: 0 }
  level: 30
  space: 12
  height: 10
  protection: 8
  immunities: [prone]
items:
  - item: laser
    name: { en: Main beam, pt-BR: Canhão principal }
    system:
      size: colossal
      weight: 200
      range: { metres: 200 }
      damage: { formula: 8d6 }
  - { item: rocket-launcher, system: { size: colossal, weight: 100 } }
  - { item: rockets, system: { quantity: 20 } }
  - item: shrink
    name: { en: Shrink ray, pt-BR: Raio redutor }
    icon: ray-gun
    system: { range: { key: longSpell }, cost: { pool: energy } }
  - natural-flight
  - construct
