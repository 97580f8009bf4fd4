name: { en: Chests and merchants, pt-BR: Baús e mercadores }
sort: 20
