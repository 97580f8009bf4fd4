name: { en: Dragon, pt-BR: Dragão }
icon: spiked-dragon-head
biography:
  en: The hill opens one eye. It has known you were coming since Tuesday.
  pt-BR: A colina abre um olho. Ela sabe que você vem desde terça-feira.
notes:
  en: Its neck and tail give it 5 m of [reach](rule:reach), typed on the sheet in place of a Colossal's 2 m. It talks
    first, because it enjoys it.
  pt-BR: O pescoço e a cauda lhe dão 5 m de [alcance](rule:reach), digitados na ficha no lugar dos 2 m de um Colossal.
    Conversa antes de atacar, porque gosta.
system:
  size: colossal
  attributes:
    strength: { value: 28 }
    dexterity: { value: 14 }
    agility: { value: 6 }
    speed: { value: 10 }
    constitution: { value: 9 }
    intelligence: { value: 15 }
    will: { value: 16 }
    wisdom: { value: 15 }
    charisma: { value: 18 }
  life: { max: 260 }
  energy: { max: 200 }
  mana: { max: 30 }
  level: 25
  money: 5000
  reach: 5
  protection: 4
  immunities: ["own:frightened"]
items:
  - item: bite
    system: { size: colossal, damage: { attribute: strength } }
  - { item: claws, system: { size: colossal } }
  - natural-flight
  - { item: tail, system: { size: colossal, area: { metres: 5 } } }
  - item: fire-breath
    system: { damage: { formula: 6d8 }, range: { metres: 20 }, area: { metres: 20 } }
  - { item: gem, system: { quantity: 12 } }
  - { item: dreadful-roar, system: { area: { metres: 20 } } }
  - fire-born
