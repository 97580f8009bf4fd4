name: { en: The mill, pt-BR: O moinho }
width: 20
height: 14
background: assets/maps/mill.svg
journal: guide
tokens:
  - { creature: iara, x: 4, y: 8 }
  - { creature: bento, x: 4, y: 9 }
  - { creature: caio, x: 2, y: 8 }
  - { creature: dalva, x: 2, y: 9 }
  - { creature: ogre, x: 13, y: 8 }
  - { creature: goblin, x: 10, y: 4, elevation: 3, name: { en: Goblin lookout, pt-BR: Goblin vigia } }
  - { creature: goblin, x: 12, y: 4, elevation: 3, name: { en: Goblin bookkeeper, pt-BR: Goblin contador } }
  - { creature: goblin, x: 13, y: 11, name: { en: Goblin cook, pt-BR: Goblin cozinheiro } }
regions:
  - name: { en: Mud, pt-BR: Lama }
    color: "#6b4f2a"
    areas: [{ x: 7, y: 7, width: 4, height: 3 }, { x: 8, y: 10, width: 3, height: 1 }]
    difficult: true
  - name: { en: "Balcony, 3 m up", pt-BR: "Sacada, a 3 m" }
    color: "#d7ae73"
    areas: [{ x: 9, y: 3, width: 5, height: 2 }]
    raised: 3
  - name: { en: River, pt-BR: Rio }
    color: "#3c8fa0"
    areas: [{ x: 16, y: 0, width: 3, height: 7 }, { x: 16, y: 10, width: 3, height: 4 }]
    difficult: true
walls:
  - through: [{ x: 8, y: 0 }, { x: 8, y: 3 }, { x: 15.6, y: 3 }, { x: 15.6, y: 0 }]
