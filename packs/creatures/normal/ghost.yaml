name: { en: Ghost, pt-BR: Fantasma }
icon: ghost
biography:
  en: It walks the corridor every night, through a door that was bricked up long ago.
  pt-BR: Passa pelo corredor toda noite, por uma porta que foi emparedada faz tempo.
notes:
  en: It wants something finished, and leaves once that is done. Weapons do half; fire and lightning do not.
  pt-BR: Quer ver alguma coisa terminada, e vai embora quando isso acontece. Armas causam a metade; fogo e raio, não.
system:
  size: normal
  attributes:
    strength: { value: 0 }
    dexterity: { value: 8 }
    agility: { value: 8 }
    speed: { value: 6 }
    constitution: { value: 0 }
    intelligence: { value: 5 }
    will: { value: 10 }
    wisdom: { value: 6 }
    charisma: { value: 8 }
  life: { max: 34 }
  energy: { max: 20 }
  mana: { max: 0 }
  level: 5
  against: { chemical: immune }
items:
  - item: slam
    name: { en: Icy touch, pt-BR: Toque gelado }
    description:
      en: The hand goes in, and the cold stays.
      pt-BR: A mão atravessa, e o frio fica.
    icon: floating-ghost
    system: { damage: { formula: 2d6 } }
  - ghostly-wail
  - undead
  - incorporeal
  - natural-flight
