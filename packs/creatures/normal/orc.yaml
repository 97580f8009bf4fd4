name: { en: Orc raider, pt-BR: Saqueador orc }
icon: orc-head
biography:
  en: Wears a knot in his braid for each fight he lost. There are two.
  pt-BR: Leva um nó na trança para cada luta que perdeu. São dois.
notes:
  en: Challenges the strongest foe, and shows [mercy](rule:defeat) to one who fought well.
  pt-BR: Desafia o inimigo mais forte e [poupa](rule:defeat) quem lutou bem.
system:
  size: normal
  attributes:
    strength: { value: 10 }
    dexterity: { value: 6 }
    agility: { value: 4 }
    speed: { value: 5 }
    constitution: { value: 4 }
    intelligence: { value: 2 }
    will: { value: 5 }
    wisdom: { value: 3 }
    charisma: { value: 3 }
  life: { max: 24 }
  energy: { max: 20 }
  mana: { max: 0 }
  level: 4
  money: 9
items:
  - battle-axe
  - { item: javelin, system: { quantity: 2 } }
  - leather-armour
  - mighty-blow
  - battle-cry
  - intimidation
