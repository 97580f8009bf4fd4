name: { en: Ready characters, pt-BR: Personagens prontos }
color: "#2f5f7a"
sort: 1
