name: { en: Household robot, pt-BR: Robô doméstico }
icon: vintage-robot
biography:
  en: It has classified you as a stain, and is very sorry.
  pt-BR: Classificou você como mancha, e lamenta muito.
notes:
  en: Never leaves the house. Stops fighting to tidy anything that is spilled.
  pt-BR: Nunca sai de casa. Interrompe a luta para limpar qualquer coisa derramada.
system:
  size: medium
  attributes:
    strength: { value: 5 }
    dexterity: { value: 4 }
    agility: { value: 1 }
    speed: { value: 2 }
    constitution: { value: 4 }
    intelligence: { value: 5 }
    will: { value: 0 }
    wisdom: { value: 2 }
    charisma: { value: 5 }
  life: { max: 12 }
  energy: { max: 15 }
  mana: { max: 0 }
  level: 1
  protection: 1
  against: { electric: vulnerable }
items:
  - item: slam
    name: { en: Mop, pt-BR: Esfregão }
    icon: broom
    system: { size: medium }
  - item: waterskin
    name: { en: Bucket of suds, pt-BR: Balde de água com sabão }
    icon: full-metal-bucket
    system: { quantity: 2 }
  - construct
token: { disposition: 0 }
