name: { en: Athletics, pt-BR: Atletismo }
type: skill
icon: weight-lifting-up
description:
  en: Running, jumping and hauling yourself up. Serves for [ledges](rule:ledges).
  pt-BR: Correr, saltar e subir no braço. Serve para [desníveis](rule:ledges).
system:
  attribute: strength
  bonus: 2
  serves: [climbing]
