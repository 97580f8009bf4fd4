name: { en: Elf ranger, pt-BR: Patrulheira elfa }
icon: woman-elf-face
biography:
  en: She has watched this forest for two centuries, and you for two hours.
  pt-BR: Vigia esta mata há dois séculos, e você há duas horas.
notes:
  en: The first arrow is a warning. She keeps to [Distant](rule:bands), where only shots and long spells reach.
  pt-BR: A primeira flecha é um aviso. Mantém-se [Distante](rule:bands), onde só chegam disparos e magias de longo alcance.
system:
  size: normal
  attributes:
    strength: { value: 4 }
    dexterity: { value: 10 }
    agility: { value: 9 }
    speed: { value: 7 }
    constitution: { value: 3 }
    intelligence: { value: 5 }
    will: { value: 5 }
    wisdom: { value: 9 }
    charisma: { value: 6 }
  life: { max: 18 }
  energy: { max: 15 }
  mana: { max: 0 }
  level: 4
  money: 10
  immunities: [asleep]
items:
  - longbow
  - arrows
  - dagger
  - leather-armour
  - sidestep
  - favoured-terrain
  - stealth
  - survival
  - never-off-guard
token: { disposition: 0 }
