name: { en: Stone golem, pt-BR: Golem de pedra }
icon: golem-head
biography:
  en: It was given one order, four hundred years ago.
  pt-BR: Recebeu uma única ordem, há quatrocentos anos.
notes:
  en: It obeys that order to the letter, which is the way past it. Edges and points do half, fire and lightning nothing, and explosions double.
  pt-BR: Cumpre essa ordem ao pé da letra, e é por aí que se passa por ele. Gumes e pontas causam a metade, fogo e raio não fazem nada, e explosões causam o dobro.
system:
  size: giant
  attributes:
    strength: { value: 24 }
    dexterity: { value: 8 }
    agility: { value: 0 }
    speed: { value: 0 }
    constitution: { value: 9 }
    intelligence: { value: 0 }
    will: { value: 10 }
    wisdom: { value: 2 }
    charisma: { value: 0 }
  life: { max: 100 }
  energy: { max: 100 }
  mana: { max: 0 }
  level: 14
  stride: 6
  protection: 3
  against: { piercing: resistant, cutting: resistant, burning: immune, electric: immune, explosion: vulnerable }
  immunities: [onFire, paralysed]
items:
  - { item: slam, system: { size: giant } }
  - { item: tremor, system: { damage: { formula: 4d6 }, attack: { bonus: -10 } } }
  - construct
