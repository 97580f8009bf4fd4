name: { en: Kit and treasure, pt-BR: Utensílios e tesouros }
sort: 4
