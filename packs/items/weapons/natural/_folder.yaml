name: { en: Natural weapons, pt-BR: Armas naturais }
sort: 4
