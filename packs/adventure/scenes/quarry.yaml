name: { en: The quarry, pt-BR: A pedreira }
width: 16
height: 11
background: assets/maps/quarry.svg
journal: guide
tokens:
  - { creature: iara, x: 2, y: 5 }
  - { creature: bento, x: 2, y: 6 }
  - { creature: caio, x: 1, y: 5 }
  - { creature: dalva, x: 1, y: 6 }
  - { creature: human-bandit, x: 6, y: 8, name: { en: Bandit by the pit, pt-BR: Bandido do poço } }
  - { creature: human-bandit, x: 10, y: 2, elevation: 4, name: { en: Bandit on the cliff, pt-BR: Bandido do paredão } }
  - { creature: dragon-whelp, x: 13, y: 8, hidden: true }
regions:
  - name: { en: "Bench, 1 m up", pt-BR: "Bancada, a 1 m" }
    color: "#8a7650"
    areas: [{ x: 7, y: 0, width: 3, height: 6 }]
    raised: 1
  - name: { en: "Terrace, 2 m up", pt-BR: "Patamar, a 2 m" }
    color: "#b39a66"
    areas: [{ x: 10, y: 4, width: 6, height: 2 }]
    raised: 2
  - name: { en: "Cliff, 4 m up", pt-BR: "Paredão, a 4 m" }
    color: "#e0c98f"
    areas: [{ x: 10, y: 0, width: 6, height: 4 }]
    raised: 4
  - name: { en: "Pit, 3 m deep", pt-BR: "Poço, de 3 m" }
    color: "#3a3024"
    areas: [{ x: 7, y: 8, width: 3, height: 2 }]
    raised: -3
walls:
  - through: [{ x: 5, y: 2 }, { x: 5, y: 4.4 }]
  - through: [{ x: 12, y: 8 }, { x: 12, y: 7 }, { x: 15, y: 7 }, { x: 15, y: 10 }, { x: 12, y: 10 }, { x: 12, y: 9 }]
  - through: [{ x: 12, y: 8 }, { x: 12, y: 9 }]
    door: true
