name: { en: Reactions, pt-BR: Reações }
sort: 3
