name: { en: Spells, pt-BR: Magias }
sort: 1
