name: { en: Conditions, pt-BR: Condições }
sort: 6
