name: { en: Animated armour, pt-BR: Armadura animada }
icon: visored-helm
biography:
  en: Polished every week. Nobody remembers who by.
  pt-BR: É lustrada toda semana. Ninguém lembra por quem.
notes:
  en: It stands beside whoever it serves, and never leaves the room. Electric damage does double.
  pt-BR: Fica ao lado de quem ela serve, e nunca sai da sala. Dano elétrico causa o dobro.
system:
  size: normal
  attributes:
    strength: { value: 9 }
    dexterity: { value: 6 }
    agility: { value: 1 }
    speed: { value: 2 }
    constitution: { value: 1 }
    intelligence: { value: 0 }
    will: { value: 0 }
    wisdom: { value: 3 }
    charisma: { value: 0 }
  life: { max: 18 }
  energy: { max: 30 }
  mana: { max: 0 }
  level: 4
  protection: 2
  against: { electric: vulnerable }
items:
  - sword
  - bodyguard
  - construct
  - never-off-guard
