name: { en: Jararaca viper, pt-BR: Jararaca }
icon: rattlesnake
biography:
  en: Exactly the colour of the leaves that you are about to step on.
  pt-BR: Da cor exata das folhas em que você vai pisar.
notes:
  en: It bites once, from an [ambush](rule:turn), and makes off. The venom does the rest.
  pt-BR: Pica uma vez, de [emboscada](rule:turn), e vai embora. O veneno faz o resto.
system:
  size: small
  attributes:
    strength: { value: 0 }
    dexterity: { value: 7 }
    agility: { value: 6 }
    speed: { value: 5 }
    constitution: { value: 0 }
    intelligence: { value: 0 }
    will: { value: 1 }
    wisdom: { value: 4 }
    charisma: { value: 0 }
  life: { max: 4 }
  energy: { max: 6 }
  mana: { max: 0 }
  level: 1
  height: 0.2
  immunities: [prone]
items:
  - { item: viper-fangs, system: { size: small } }
  - stealth
