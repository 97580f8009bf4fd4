name: { en: Shoal of piranhas, pt-BR: Cardume de piranhas }
icon: piranha
biography:
  en: The river is calm, and then it boils.
  pt-BR: O rio está calmo, e de repente ferve.
notes:
  en: It cannot leave the water, and goes for whoever is already hurt. Electric damage does double.
  pt-BR: Não sai da água, e vai em quem já está ferido. Dano elétrico causa o dobro.
system:
  size: large
  attributes:
    strength: { value: 2 }
    dexterity: { value: 7 }
    agility: { value: 5 }
    speed: { value: 8 }
    constitution: { value: 1 }
    intelligence: { value: 0 }
    will: { value: 2 }
    wisdom: { value: 3 }
    charisma: { value: 0 }
  life: { max: 24 }
  energy: { max: 25 }
  mana: { max: 0 }
  level: 4
  height: 0.5
  manner: weakest
  against: { electric: vulnerable, burning: resistant }
  immunities: [onFire]
items:
  - item: bite
    name: { en: A hundred bites, pt-BR: Cem mordidas }
    system: { size: large, damage: { formula: 2d4+1, bleeds: true } }
  - swarm
  - natural-swimmer
