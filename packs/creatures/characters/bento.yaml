name: { en: Bento, pt-BR: Bento }
type: character
icon: monk-face
biography:
  en: A travelling healer who blesses wounds, and now and then supplies them.
  pt-BR: Benzedor andarilho, que cura feridas e de vez em quando as fornece.
notes:
  en: Bless a friend as an extra action, then heal or swing. Your mace can knock out instead of killing.
  pt-BR: Abençoe um aliado como ação extra, depois cure ou ataque. Sua maça pode nocautear em vez de matar.
system:
  size: normal
  attributes:
    strength: { value: 6 }
    dexterity: { value: 5 }
    agility: { value: 3 }
    speed: { value: 3 }
    constitution: { value: 6 }
    intelligence: { value: 6 }
    will: { value: 9 }
    wisdom: { value: 10 }
    charisma: { value: 6 }
  money: 5
  courage: 1
items:
  - mace
  - sling
  - sling-stones
  - leather-armour
  - bandages
  - waterskin
  - healing-touch
  - stone-skin
  - blessing
  - sealed-body
  - medicine
  - perception
