name: { en: Kobold, pt-BR: Kobold }
icon: lizardman
biography:
  en: Claims to be a dragon's cousin. The dragon has not been told.
  pt-BR: Diz que é primo de dragão. O dragão não foi avisado.
notes:
  en: Knows every ledge of its tunnels. One throws the oil, the next brings the torch.
  pt-BR: Conhece cada degrau dos seus túneis. Um joga o óleo, o outro traz a tocha.
system:
  size: medium
  attributes:
    strength: { value: 2 }
    dexterity: { value: 4 }
    agility: { value: 6 }
    speed: { value: 6 }
    constitution: { value: 0 }
    intelligence: { value: 3 }
    will: { value: 1 }
    wisdom: { value: 3 }
    charisma: { value: 1 }
  life: { max: 6 }
  energy: { max: 7 }
  mana: { max: 0 }
  level: 1
  money: 2
items:
  - { item: spear, system: { size: medium } }
  - { item: sling, system: { size: medium } }
  - { item: sling-stones, system: { quantity: 10 } }
  - oil-flask
  - { item: torch, system: { size: medium } }
  - favoured-terrain
