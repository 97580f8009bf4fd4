name: { en: Lore, pt-BR: Erudição }
type: skill
icon: book-cover
description:
  en: You read about this once. It ended badly.
  pt-BR: Você já leu sobre isso. Acabava mal.
system:
  attribute: intelligence
  bonus: 2
