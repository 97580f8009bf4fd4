name: { en: Storm cultist, pt-BR: Cultista da tormenta }
icon: cowled
biography:
  en: Struck by lightning once, and has taken it as a promotion.
  pt-BR: Foi atingido por um raio uma vez e entendeu aquilo como promoção.
notes:
  en: Opens with lightning from afar. Folds quickly once someone stands next to him.
  pt-BR: Abre com um relâmpago, de longe. Desmorona assim que alguém chega perto.
system:
  size: normal
  attributes:
    strength: { value: 2 }
    dexterity: { value: 4 }
    agility: { value: 4 }
    speed: { value: 4 }
    constitution: { value: 2 }
    intelligence: { value: 9 }
    will: { value: 9 }
    wisdom: { value: 6 }
    charisma: { value: 7 }
  life: { max: 14 }
  energy: { max: 12 }
  mana: { max: 20 }
  level: 4
  money: 7
items:
  - dagger
  - lightning
  - ice-lance
  - blink
  - mana-potion
