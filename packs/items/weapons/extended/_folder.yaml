name: { en: Extended reach, pt-BR: Alcance estendido }
sort: 2
