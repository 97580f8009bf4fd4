name: { en: Gear, pt-BR: Equipamento }
color: "#7a5a24"
sort: 5
