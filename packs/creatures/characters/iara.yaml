name: { en: Iara, pt-BR: Iara }
type: character
icon: swordwoman
biography:
  en: A caravan guard who has never lost a wagon, and mentions it.
  pt-BR: Guarda de caravana que nunca perdeu uma carroça, e faz questão de contar.
notes:
  en: Stand in front and **block**. The spear reaches the balcony; the sword does not.
  pt-BR: Fique na frente e **defenda**. A lança alcança a sacada; a espada, não.
system:
  size: normal
  attributes:
    strength: { value: 9 }
    dexterity: { value: 7 }
    agility: { value: 4 }
    speed: { value: 5 }
    constitution: { value: 6 }
    intelligence: { value: 2 }
    will: { value: 5 }
    wisdom: { value: 4 }
    charisma: { value: 5 }
  money: 12
  courage: 1
items:
  - sword
  - spear
  - shield
  - leather-armour
  - healing-potion
  - rations
  - mighty-blow
  - parry
  - athletics
  - intimidation
