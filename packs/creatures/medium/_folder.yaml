name: { en: Medium, pt-BR: Médio }
sort: 4
