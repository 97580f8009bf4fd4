name: { en: Normal, pt-BR: Normal }
sort: 5
