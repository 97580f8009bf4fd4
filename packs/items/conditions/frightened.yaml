name: { en: Frightened, pt-BR: Amedrontado }
type: condition
icon: screaming
description:
  en: The hands shake, and the legs want to be elsewhere.
  pt-BR: As mãos tremem, e as pernas querem estar em outro lugar.
system:
  note:
    en: Keeps away from what frightens it.
    pt-BR: Fica longe do que lhe dá medo.
