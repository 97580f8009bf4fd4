name: { en: Elephant, pt-BR: Elefante }
icon: elephant
biography:
  en: Patient, clever, and able to remember your face for forty years.
  pt-BR: Paciente, esperto e capaz de lembrar do seu rosto por quarenta anos.
notes:
  en: Makes one false charge as a warning. The second is real.
  pt-BR: Finge uma investida como aviso. A segunda é para valer.
system:
  size: giant
  attributes:
    strength: { value: 20 }
    dexterity: { value: 5 }
    agility: { value: 2 }
    speed: { value: 4 }
    constitution: { value: 6 }
    intelligence: { value: 2 }
    will: { value: 8 }
    wisdom: { value: 10 }
    charisma: { value: 5 }
  life: { max: 90 }
  energy: { max: 80 }
  mana: { max: 0 }
  level: 8
  protection: 1
  height: 3.5
items:
  - tusks
  - stomp
