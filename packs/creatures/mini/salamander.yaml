name: { en: Salamander, pt-BR: Salamandra }
icon: salamander
biography:
  en: A live coal with legs. It sleeps in bread ovens and resents being woken.
  pt-BR: Uma brasa com pernas. Dorme em forno de pão e detesta ser acordada.
notes:
  en: Its bite [sets on fire](rule:damageTypes). A bucket of water sends it running.
  pt-BR: Sua mordida [incendeia](rule:damageTypes). Um balde de água a põe para correr.
system:
  size: mini
  attributes:
    strength: { value: 0 }
    dexterity: { value: 3 }
    agility: { value: 5 }
    speed: { value: 2 }
    constitution: { value: 1 }
    intelligence: { value: 0 }
    will: { value: 2 }
    wisdom: { value: 2 }
    charisma: { value: 1 }
  life: { max: 4 }
  energy: { max: 4 }
  mana: { max: 0 }
  level: 1
items:
  - item: bite
    name: { en: Ember bite, pt-BR: Mordida em brasa }
    system: { size: mini, damage: { type: burning, formula: 1d4, ignites: true } }
  - natural-climber
  - fire-born
