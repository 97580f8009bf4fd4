name: { en: Fairy, pt-BR: Fada }
icon: fairy
biography:
  en: Half a metre of wings, glitter and old grudges.
  pt-BR: Meio metro de asas, brilho e rancores antigos.
notes:
  en: Stays out of reach, and would rather humiliate than kill. Keeps every promise to the letter.
  pt-BR: Fica fora de alcance e prefere humilhar a matar. Cumpre toda promessa ao pé da letra.
system:
  size: small
  attributes:
    strength: { value: 0 }
    dexterity: { value: 6 }
    agility: { value: 10 }
    speed: { value: 10 }
    constitution: { value: 0 }
    intelligence: { value: 7 }
    will: { value: 6 }
    wisdom: { value: 6 }
    charisma: { value: 10 }
  life: { max: 6 }
  energy: { max: 6 }
  mana: { max: 12 }
  level: 2
  money: 3
items:
  - item: dagger
    name: { en: Rose thorn, pt-BR: Espinho de roseira }
    system: { size: small, weight: 0.05, price: 1 }
  - natural-flight
  - slumber
  - shrink
  - stealth
