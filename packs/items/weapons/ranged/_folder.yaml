name: { en: Thrown and shot, pt-BR: Arremesso e disparo }
sort: 3
