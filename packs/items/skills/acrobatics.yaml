name: { en: Acrobatics, pt-BR: Acrobacia }
type: skill
icon: cartwheel
description:
  en: Tumbling, balancing and landing on your feet. Serves for [ledges](rule:ledges).
  pt-BR: Dar cambalhota, equilibrar-se e cair de pé. Serve para [desníveis](rule:ledges).
system:
  attribute: agility
  bonus: 2
  serves: [climbing]
