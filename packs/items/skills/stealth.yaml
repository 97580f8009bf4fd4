name: { en: Stealth, pt-BR: Furtividade }
type: skill
icon: hidden
description:
  en: Knowing which floorboard creaks. Being [smaller](rule:size) than the watcher helps.
  pt-BR: Saber qual tábua range. Ser [menor](rule:size) que o vigia ajuda.
system:
  attribute: agility
  bonus: 2
  serves: [stealth]
