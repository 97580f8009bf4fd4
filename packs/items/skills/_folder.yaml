name: { en: Skills, pt-BR: Perícias }
color: "#2f5f7a"
sort: 3
