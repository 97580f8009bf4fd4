name: { en: Armour and shields, pt-BR: Armaduras e escudos }
sort: 1
