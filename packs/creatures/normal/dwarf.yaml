name: { en: Dwarf guard, pt-BR: Guarda anão }
icon: dwarf-face
biography:
  en: Was told to hold this door eleven years ago. Nobody has said to stop.
  pt-BR: Mandaram que guardasse esta porta onze anos atrás. Ninguém mandou parar.
notes:
  en: Blocks everything and gives no ground. Trip him, or go round.
  pt-BR: Defende tudo e não cede um palmo. Derrube-o, ou dê a volta.
system:
  size: normal
  attributes:
    strength: { value: 9 }
    dexterity: { value: 5 }
    agility: { value: 2 }
    speed: { value: 2 }
    constitution: { value: 5 }
    intelligence: { value: 4 }
    will: { value: 8 }
    wisdom: { value: 6 }
    charisma: { value: 2 }
  life: { max: 22 }
  energy: { max: 20 }
  mana: { max: 0 }
  level: 4
  money: 15
  height: 1.35
  against: { chemical: resistant }
items:
  - mace
  - crossbow
  - bolts
  - chain-mail
  - shield
  - grit-teeth
token: { disposition: 0 }
