name: { en: Consumables, pt-BR: Consumíveis }
sort: 2
