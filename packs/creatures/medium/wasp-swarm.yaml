name: { en: Swarm of wasps, pt-BR: Enxame de marimbondos }
icon: wasp-sting
biography:
  en: Somebody threw a stone at the nest.
  pt-BR: Alguém jogou uma pedra na casa deles.
notes:
  en: Swords are of little use; fire and explosions do double. It does not follow anyone under water.
  pt-BR: Espada adianta pouco; fogo e explosões causam o dobro. Não segue ninguém debaixo d’água.
system:
  size: medium
  attributes:
    strength: { value: 0 }
    dexterity: { value: 4 }
    agility: { value: 6 }
    speed: { value: 8 }
    constitution: { value: 0 }
    intelligence: { value: 0 }
    will: { value: 2 }
    wisdom: { value: 3 }
    charisma: { value: 0 }
  life: { max: 14 }
  energy: { max: 20 }
  mana: { max: 0 }
  level: 3
  against: { burning: vulnerable }
items:
  - { item: stings, system: { size: medium } }
  - swarm
  - natural-flight
