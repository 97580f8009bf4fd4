name: { en: Saci, pt-BR: Saci }
icon: smoking-pipe
biography:
  en: One leg, a red cap and a pipe. The milk has turned, the horses are braided together, and somebody is laughing.
  pt-BR: Uma perna só, gorro vermelho e cachimbo. O leite azedou, as crinas dos cavalos estão trançadas, e tem alguém rindo.
notes:
  en: He is after fun, not blood. Whoever grapples him can take his cap, and he will do a favour to get it back.
  pt-BR: Quer diversão, não sangue. Quem o agarrar pode tomar o gorro, e ele faz um favor para tê-lo de volta.
system:
  size: medium
  attributes:
    strength: { value: 2 }
    dexterity: { value: 9 }
    agility: { value: 12 }
    speed: { value: 12 }
    constitution: { value: 1 }
    intelligence: { value: 7 }
    will: { value: 6 }
    wisdom: { value: 5 }
    charisma: { value: 10 }
  life: { max: 14 }
  energy: { max: 20 }
  mana: { max: 10 }
  level: 4
  manner: keepAway
  immunities: [prone]
items:
  - item: slam
    name: { en: Hopping kick, pt-BR: Pernada }
    description:
      en: He has one leg, and kicks with it all the same.
      pt-BR: Só tem uma perna, e chuta com ela assim mesmo.
    icon: barefoot
    system: { size: medium, damage: { formula: 1d4+1 } }
  - { item: whirlwind, system: { damage: { formula: 1d6 }, uses: { recharge: 4 } } }
  - vanish
  - never-off-guard
  - stealth
  - thievery
