name: { en: Dalva, pt-BR: Dalva }
type: character
icon: witch-face
biography:
  en: Expelled from the academy over a small matter of a large frog.
  pt-BR: Expulsa da academia por um probleminha com um sapo grandão.
notes:
  en: Spells take no penalty up close. Make Iara grow, or the ogre shrink, and watch the tokens.
  pt-BR: Magias não sofrem penalidade de perto. Faça a Iara crescer, ou o ogro encolher, e veja os tokens mudarem.
system:
  size: normal
  attributes:
    strength: { value: 2 }
    dexterity: { value: 4 }
    agility: { value: 6 }
    speed: { value: 5 }
    constitution: { value: 3 }
    intelligence: { value: 8 }
    will: { value: 8 }
    wisdom: { value: 6 }
    charisma: { value: 7 }
  money: 15
  courage: 1
items:
  - fire-dart
  - grow
  - shrink
  - sudden-ward
  - dagger
  - mana-potion
  - lantern
  - lore
  - persuasion
