name: { en: Small, pt-BR: Pequeno }
sort: 3
