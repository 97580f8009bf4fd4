name: { en: Kaiju, pt-BR: Kaiju }
icon: dinosaur-rex
biography:
  en: It has nothing against the city. The city is simply in the way.
  pt-BR: Ele não tem nada contra a cidade. A cidade só está no caminho.
notes:
  en: Run it as a disaster more than as a duel. It notices only blows of 20 damage or more.
  pt-BR: Conduza mais como desastre do que como duelo. Ele só repara em golpes de 20 de dano ou mais.
system:
  size: colossal
  attributes:
    strength: { value: 35 }
    dexterity: { value: 9 }
    agility: { value: 0 }
    speed: { value: 5 }
    constitution: { value: 10 }
    intelligence: { value: 1 }
    will: { value: 20 }
    wisdom: { value: 5 }
    charisma: { value: 5 }
  life: { max: 400 }
  energy: { max: 300 }
  mana: { max: 0 }
  level: 30
  space: 8
  height: 30
  reach: 6
  protection: 6
  against: { burning: resistant, explosion: resistant }
  immunities: [onFire, "own:frightened"]
items:
  - { item: stomp, system: { size: colossal } }
  - { item: tail, system: { size: colossal, area: { metres: 6 } } }
  - item: fire-breath
    name: { en: Atomic breath, pt-BR: Sopro atômico }
    description:
      en: Its back lights up, then a [line](rule:areas) of blue fire. Those it hurts [catch fire](rule:damageTypes).
      pt-BR: As costas se acendem, e sai uma [linha](rule:areas) de fogo azul. Quem for ferido [pega fogo](rule:damageTypes).
    system: { range: { key: longSpell, metres: 60 }, area: { shape: line, metres: 60 }, damage: { formula: 8d8 } }
  - natural-swimmer
  - { item: dreadful-roar, system: { area: { metres: 30 } } }
