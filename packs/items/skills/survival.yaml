name: { en: Survival, pt-BR: Sobrevivência }
type: skill
icon: footprint
description:
  en: Tracks, weather, and which berry not to eat twice.
  pt-BR: Rastros, clima e qual frutinha não se come duas vezes.
system:
  attribute: wisdom
  bonus: 2
