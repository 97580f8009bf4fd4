name: { en: Weapons, pt-BR: Armas }
color: "#7a2e2e"
sort: 1
