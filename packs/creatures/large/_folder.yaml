name: { en: Large, pt-BR: Grande }
sort: 6
