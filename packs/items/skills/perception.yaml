name: { en: Perception, pt-BR: Percepção }
type: skill
icon: eyeball
description:
  en: Noticing that the birds have stopped singing.
  pt-BR: Reparar que os pássaros pararam de cantar.
system:
  attribute: wisdom
  bonus: 2
