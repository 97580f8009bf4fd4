name: { en: Skeleton, pt-BR: Esqueleto }
icon: skeleton
biography:
  en: Still at its post. Nobody told it that the war is over.
  pt-BR: Continua de guarda. Ninguém avisou que a guerra acabou.
notes:
  en: Arrows pass between its ribs, and a club scatters it. It never flees.
  pt-BR: As flechas passam entre as costelas, e uma clava o desmonta. Nunca foge.
system:
  size: normal
  attributes:
    strength: { value: 4 }
    dexterity: { value: 5 }
    agility: { value: 4 }
    speed: { value: 4 }
    constitution: { value: 1 }
    intelligence: { value: 0 }
    will: { value: 0 }
    wisdom: { value: 1 }
    charisma: { value: 0 }
  life: { max: 11 }
  energy: { max: 15 }
  mana: { max: 0 }
  level: 2
  against: { piercing: resistant, blunt: vulnerable }
  noVitals: true
items:
  - sword
  - shield
  - undead
