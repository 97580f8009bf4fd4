name: { en: Small drone, pt-BR: Drone pequeno }
icon: delivery-drone
biography:
  en: It whines like a mosquito and reports everything it sees.
  pt-BR: Zumbe feito pernilongo e relata tudo o que vê.
notes:
  en: Hovers 4 m up, where a sword cannot [reach](rule:reach), and calls for help.
  pt-BR: Paira a 4 m de altura, onde uma espada não [alcança](rule:reach), e chama reforços.
system:
  size: small
  attributes:
    strength: { value: 0 }
    dexterity: { value: 5 }
    agility: { value: 7 }
    speed: { value: 10 }
    constitution: { value: 2 }
    intelligence: { value: 3 }
    will: { value: 0 }
    wisdom: { value: 6 }
    charisma: { value: 0 }
  life: { max: 6 }
  energy: { max: 6 }
  mana: { max: 0 }
  level: 2
  protection: 1
  against: { electric: vulnerable }
items:
  - item: laser
    system: { size: small, weight: 0.3, price: 40, damage: { formula: 1d4 } }
  - natural-flight
  - perception
  - construct
  - never-off-guard
