name: { en: Mapinguari, pt-BR: Mapinguari }
icon: cyclops
biography:
  en: One eye, a coat like matted rope, and a mouth in its belly. You smell it a mile before you hear it.
  pt-BR: Um olho só, pelo feito corda embaraçada e uma boca na barriga. O cheiro chega uma légua antes do grito.
notes:
  en: Arrows and bullets hang in its fur, and do half. It will not cross water, and its shouts sound like a lost hunter’s.
  pt-BR: Flechas e balas ficam presas no pelo, e causam a metade. Não atravessa água, e o grito dele parece o de um caçador perdido.
system:
  size: large
  attributes:
    strength: { value: 19 }
    dexterity: { value: 8 }
    agility: { value: 2 }
    speed: { value: 3 }
    constitution: { value: 4 }
    intelligence: { value: 1 }
    will: { value: 7 }
    wisdom: { value: 5 }
    charisma: { value: 1 }
  life: { max: 75 }
  energy: { max: 60 }
  mana: { max: 0 }
  level: 9
  against: { piercing: resistant }
items:
  - { item: claws, system: { size: large } }
  - item: bite
    name: { en: Belly maw, pt-BR: Boca da barriga }
    system: { size: large, damage: { type: crushing, attribute: strength } }
  - foul-breath
  - dreadful-roar
  - parting-blow
