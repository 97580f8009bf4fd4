name: { en: Ammunition, pt-BR: Munição }
sort: 3
