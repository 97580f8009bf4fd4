name: { en: Kraken, pt-BR: Kraken }
icon: giant-squid
biography:
  en: The chart shows an island here. The chart is wrong.
  pt-BR: A carta náutica mostra uma ilha aqui. A carta está errada.
notes:
  en: Grapples one sailor at a time and dives. The safest place is right beside its beak, almost.
  pt-BR: Agarra um marujo de cada vez e mergulha. O lugar mais seguro é bem ao lado do bico, ou quase.
system:
  size: colossal
  attributes:
    strength: { value: 27 }
    dexterity: { value: 12 }
    agility: { value: 4 }
    speed: { value: 5 }
    constitution: { value: 8 }
    intelligence: { value: 8 }
    will: { value: 14 }
    wisdom: { value: 12 }
    charisma: { value: 3 }
  life: { max: 240 }
  energy: { max: 200 }
  mana: { max: 0 }
  level: 25
  money: 2000
  space: 6
  protection: 2
  against: { blunt: resistant, electric: vulnerable }
  immunities: [prone]
items:
  - tentacle
  - item: bite
    name: { en: Beak, pt-BR: Bico }
    system: { size: colossal, damage: { attribute: strength } }
  - natural-swimmer
  - { item: gem, system: { quantity: 5 } }
