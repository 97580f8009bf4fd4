name: { en: Mini, pt-BR: Mini }
sort: 2
