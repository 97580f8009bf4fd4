name: { en: Strikes and abilities, pt-BR: Golpes e habilidades }
sort: 2
