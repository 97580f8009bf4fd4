name: { en: Melee, pt-BR: Corpo a corpo }
sort: 1
