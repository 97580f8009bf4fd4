name: { en: Powers, pt-BR: Poderes }
color: "#4b3a82"
sort: 2
