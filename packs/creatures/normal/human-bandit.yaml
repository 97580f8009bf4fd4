name: { en: Human bandit, pt-BR: Bandido humano }
icon: bandit
biography:
  en: A farmer until the third bad harvest. Now he reaps the road.
  pt-BR: Foi lavrador até a terceira safra ruim. Agora colhe na estrada.
notes:
  en: "Wants your purse, not your life: he [robs](rule:defeat) the fallen and runs."
  pt-BR: "Quer a bolsa, não a vida: [rouba](rule:defeat) quem cai e foge."
system:
  size: normal
  attributes:
    strength: { value: 5 }
    dexterity: { value: 6 }
    agility: { value: 5 }
    speed: { value: 5 }
    constitution: { value: 3 }
    intelligence: { value: 3 }
    will: { value: 3 }
    wisdom: { value: 3 }
    charisma: { value: 5 }
  life: { max: 14 }
  energy: { max: 12 }
  mana: { max: 0 }
  level: 2
  money: 12
items:
  - sword
  - short-bow
  - { item: arrows, system: { quantity: 10 } }
  - leather-armour
  - stealth
