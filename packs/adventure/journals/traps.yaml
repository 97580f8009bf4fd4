id: trapsAndHazards0
name: { en: Traps and hazards, pt-BR: Armadilhas e perigos }
compendium: true
pages: [traps, wilds]
