name: { en: Air elemental, pt-BR: Elemental do ar }
icon: tornado
biography:
  en: A storm small enough to bear a grudge.
  pt-BR: Uma tempestade pequena o bastante para guardar rancor.
notes:
  en: Very hard to hit. It throws a group down, and then picks on whoever is weakest.
  pt-BR: Dificílimo de acertar. Derruba o grupo, e depois implica com o mais fraco.
system:
  size: large
  attributes:
    strength: { value: 7 }
    dexterity: { value: 10 }
    agility: { value: 12 }
    speed: { value: 15 }
    constitution: { value: 2 }
    intelligence: { value: 1 }
    will: { value: 4 }
    wisdom: { value: 4 }
    charisma: { value: 2 }
  life: { max: 34 }
  energy: { max: 45 }
  mana: { max: 0 }
  level: 6
  against: { piercing: resistant, electric: immune }
  immunities: [grappled, prone]
items:
  - item: slam
    name: { en: Gust, pt-BR: Rajada }
    description:
      en: A door of wind, slammed in the face.
      pt-BR: Uma porta de vento, batida na cara.
    icon: wind-slap
    system: { size: large, damage: { formula: 2d6 } }
  - whirlwind
  - elemental-body
  - natural-flight
