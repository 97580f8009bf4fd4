name: { en: Goblin, pt-BR: Goblin }
icon: goblin-head
biography:
  en: All ears, elbows and bad ideas. Brave for as long as someone bigger is watching.
  pt-BR: É só orelha, cotovelo e má ideia. Valente enquanto alguém maior estiver olhando.
notes:
  en: Shoots from above if it can, and stabs if it must.
  pt-BR: Atira do alto quando pode e esfaqueia quando precisa.
system:
  size: medium
  attributes:
    strength: { value: 2 }
    dexterity: { value: 7 }
    agility: { value: 5 }
    speed: { value: 5 }
    constitution: { value: 1 }
    intelligence: { value: 2 }
    will: { value: 1 }
    wisdom: { value: 2 }
    charisma: { value: 1 }
  life: { max: 7 }
  energy: { max: 7 }
  mana: { max: 0 }
  money: 4
items:
  - { item: dagger, system: { size: medium } }
  - { item: short-bow, system: { size: medium } }
  - { item: arrows, system: { quantity: 10 } }
  - stealth
