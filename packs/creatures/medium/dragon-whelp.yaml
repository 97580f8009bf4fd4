name: { en: Dragon whelp, pt-BR: Filhote de dragão }
icon: wyvern
biography:
  en: Too young to fly, and just old enough to be a fire hazard.
  pt-BR: Novo demais para voar, mas já com idade para causar incêndio.
notes:
  en: Has two breaths in it, and saves them for a crowd.
  pt-BR: Tem fôlego para dois sopros, e os guarda para quando junta gente.
system:
  size: medium
  attributes:
    strength: { value: 4 }
    dexterity: { value: 4 }
    agility: { value: 4 }
    speed: { value: 5 }
    constitution: { value: 3 }
    intelligence: { value: 2 }
    will: { value: 2 }
    wisdom: { value: 1 }
    charisma: { value: 5 }
  life: { max: 14 }
  energy: { max: 10 }
  mana: { max: 0 }
  level: 2
items:
  - { item: bite, system: { size: medium } }
  - item: fire-breath
    system: { action: action, cost: { amount: 5 }, area: { metres: 4 }, damage: { formula: 2d6 } }
  - fire-born
