name: { en: Traits, pt-BR: Vantagens }
color: "#3d6b3a"
sort: 4
