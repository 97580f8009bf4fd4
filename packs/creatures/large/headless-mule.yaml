name: { en: Headless mule, pt-BR: Mula sem cabeça }
icon: horseshoe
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
    description:
      en: They strike sparks from the road, and from helmets. Strength gives their dice.
      pt-BR: Tiram faísca da estrada, e de capacete também. Os dados vêm da Força.
    icon: hoof
    system: { size: large }
  - item: fire-breath
    name: { en: Gout of flame, pt-BR: Labareda }
    description:
      en: A [cone](rule:areas) of fire from the neck. Those it hurts [catch fire](rule:damageTypes).
      pt-BR: Um [cone](rule:areas) de fogo que sai do pescoço. Quem for ferido [pega fogo](rule:damageTypes).
    system: { action: action, cost: { amount: 5 }, area: { metres: 4 }, damage: { formula: 2d8 } }
  - fire-born
