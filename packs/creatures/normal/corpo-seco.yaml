name: { en: Corpo-seco, pt-BR: Corpo-seco }
icon: evil-tree
biography:
  en: A man so wicked that the earth spat him out. He leans on a tree by the road, and the tree dries up too.
  pt-BR: Um homem tão ruim que a terra o cuspiu de volta. Vive encostado numa árvore de beira de estrada, e a árvore seca junto.
notes:
  en: He passes for a dead trunk, so begin with an [ambush](rule:turn). He burns like kindling.
  pt-BR: Passa por tronco morto, então comece com uma [emboscada](rule:turn). Queima como graveto.
system:
  size: normal
  attributes:
    strength: { value: 10 }
    dexterity: { value: 7 }
    agility: { value: 3 }
    speed: { value: 3 }
    constitution: { value: 4 }
    intelligence: { value: 2 }
    will: { value: 6 }
    wisdom: { value: 3 }
    charisma: { value: 0 }
  life: { max: 30 }
  energy: { max: 25 }
  mana: { max: 0 }
  level: 4
  protection: 1
  against: { burning: vulnerable, piercing: resistant }
  noVitals: true
items:
  - claws
  - parting-blow
  - undead
  - stealth
