name: { en: Caio, pt-BR: Caio }
type: character
icon: bowman
biography:
  en: Grew up on the rooftops of the port, and still distrusts stairs.
  pt-BR: Cresceu nos telhados do porto e até hoje desconfia de escadas.
notes:
  en: Keep your distance and **dodge**. Your oil doubles Dalva's fire.
  pt-BR: Mantenha distância e **esquive-se**. Seu óleo dobra o fogo da Dalva.
system:
  size: normal
  attributes:
    strength: { value: 5 }
    dexterity: { value: 8 }
    agility: { value: 10 }
    speed: { value: 8 }
    constitution: { value: 3 }
    intelligence: { value: 3 }
    will: { value: 4 }
    wisdom: { value: 6 }
    charisma: { value: 5 }
  money: 8
  courage: 1
items:
  - short-bow
  - arrows
  - dagger
  - leather-armour
  - oil-flask
  - bandages
  - rope
  - sidestep
  - leg-sweep
  - parkour
  - acrobatics
  - stealth
