name: { en: Intimidation, pt-BR: Intimidação }
type: skill
icon: angry-eyes
description:
  en: Winning the fight before it starts.
  pt-BR: Ganhar a briga antes de ela começar.
system:
  attribute: will
  bonus: 2
