name: { en: Mecha, pt-BR: Mecha }
icon: battle-mech
biography:
  en: Twelve tonnes of steel round one nervous pilot.
  pt-BR: Doze toneladas de aço em volta de um piloto nervoso.
notes:
  en: "Rockets for crowds, the laser for runners. Its armour stops small blows whole: [aim](rule:aim), or use
    electricity."
  pt-BR: "Foguetes para grupos, laser para quem corre. A blindagem anula golpes fracos: [mire](rule:aim) ou use
    eletricidade."
system:
  size: giant
  attributes:
    strength: { value: 22 }
    dexterity: { value: 9 }
    agility: { value: 2 }
    speed: { value: 5 }
    constitution: { value: 7 }
    intelligence: { value: 6 }
    will: { value: 5 }
    wisdom: { value: 5 }
    charisma: { value: 1 }
  life: { max: 110 }
  energy: { max: 110 }
  mana: { max: 0 }
  level: 14
  protection: 5
  against: { electric: vulnerable }
items:
  - item: slam
    name: { en: Hydraulic fist, pt-BR: Punho hidráulico }
    icon: mailed-fist
    system: { size: giant }
  - stomp
  - item: laser
    system: { size: giant, weight: 60, damage: { formula: 3d8 } }
  - { item: rocket-launcher, system: { size: giant, weight: 40 } }
  - { item: rockets, system: { quantity: 4 } }
  - construct
