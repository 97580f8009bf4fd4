name: { en: Scarecrow, pt-BR: Espantalho }
icon: scarecrow
biography:
  en: The crows left years ago. So did the farmer.
  pt-BR: Os corvos foram embora faz anos. O fazendeiro também.
notes:
  en: It holds still until somebody turns their back. Points and clubs only move the straw about; fire does double.
  pt-BR: Fica imóvel até alguém lhe dar as costas. Pontas e clavas só remexem a palha; o fogo causa o dobro.
system:
  size: normal
  attributes:
    strength: { value: 6 }
    dexterity: { value: 6 }
    agility: { value: 4 }
    speed: { value: 4 }
    constitution: { value: 1 }
    intelligence: { value: 1 }
    will: { value: 4 }
    wisdom: { value: 3 }
    charisma: { value: 5 }
  life: { max: 18 }
  energy: { max: 20 }
  mana: { max: 0 }
  level: 3
  against: { burning: vulnerable, piercing: resistant, blunt: resistant }
items:
  - item: claws
    name: { en: Rusty sickle, pt-BR: Foice enferrujada }
    description:
      en: Tied to the wrist with twine, since the last harvest.
      pt-BR: Amarrada ao pulso com barbante, desde a última colheita.
    icon: sickle
    system: { damage: { formula: 1d6+2 } }
  - item: dreadful-roar
    name: { en: Stitched grin, pt-BR: Sorriso costurado }
    description:
      en: The stitches give, one by one. Whoever is in the [cone](rule:areas) makes a check or is [](item:frightened).
      pt-BR: Os pontos arrebentam, um por um. Quem estiver no [cone](rule:areas) faz um teste ou fica [](item:frightened).
    system: { area: { metres: 5 } }
  - construct
