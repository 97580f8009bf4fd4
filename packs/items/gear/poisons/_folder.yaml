name: { en: Poisons, pt-BR: Venenos }
sort: 5
