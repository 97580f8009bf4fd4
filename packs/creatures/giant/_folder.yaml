name: { en: Giant, pt-BR: Gigante }
sort: 7
