name: { en: Colossal, pt-BR: Colossal }
sort: 8
