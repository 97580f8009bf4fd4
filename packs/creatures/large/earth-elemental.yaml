name: { en: Earth elemental, pt-BR: Elemental da terra }
icon: rock-golem
biography:
  en: That boulder was on the other side of the road yesterday.
  pt-BR: Ontem aquela pedra estava do outro lado da estrada.
notes:
  en: "Slow and very hard. Edges and points do half, and lightning nothing: bring a [](item:maul)."
  pt-BR: "Lento e muito duro. Gumes e pontas causam a metade, e raio não faz nada: traga um [](item:maul)."
system:
  size: large
  attributes:
    strength: { value: 18 }
    dexterity: { value: 6 }
    agility: { value: 0 }
    speed: { value: 0 }
    constitution: { value: 3 }
    intelligence: { value: 0 }
    will: { value: 6 }
    wisdom: { value: 3 }
    charisma: { value: 0 }
  life: { max: 55 }
  energy: { max: 50 }
  mana: { max: 0 }
  level: 8
  stride: 4
  against: { piercing: resistant, cutting: resistant, electric: immune, crushing: vulnerable }
items:
  - { item: slam, system: { size: large } }
  - tremor
  - elemental-body
