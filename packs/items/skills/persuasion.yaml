name: { en: Persuasion, pt-BR: Lábia }
type: skill
icon: conversation
description:
  en: Letting people believe that it was their idea.
  pt-BR: Deixar o outro achar que a ideia foi dele.
system:
  attribute: charisma
  bonus: 2
