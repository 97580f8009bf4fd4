name: { en: "Fumbles: spells", pt-BR: "Falhas críticas: magias" }
icon: magic-swirl
description:
  en: Optional colour for a natural 1 when a spell [attacks](rule:attack).
  pt-BR: Um tempero opcional para o 1 natural no [ataque](rule:attack) de uma magia.
results:
  - name: { en: Fizzle, pt-BR: Chabu }
    icon: smoke-bomb
    text:
      en: A puff of smoke and a smell of boiled cabbage.
      pt-BR: Uma fumacinha e um cheiro de repolho cozido.
    weight: 3
  - name: { en: Leak, pt-BR: Vazamento }
    icon: drop
    text:
      en: You lose [[/r 1d4]] more mana.
      pt-BR: Você perde mais [[/r 1d4]] de Mana.
  - name: { en: Singed eyebrows, pt-BR: Sobrancelhas chamuscadas }
    icon: flame
    text:
      en: "It goes off in your hand: [[/damage 1d4 burning]]."
      pt-BR: "A magia estoura na sua mão: [[/damage 1d4 burning]]."
  - name: { en: Private rain, pt-BR: Chuva particular }
    icon: raining
    text:
      en: "A small cloud empties itself on you: you are [[/condition wet]]."
      pt-BR: Uma nuvenzinha desaba em cima de você, que fica [[/condition wet]].
  - name: { en: Recoil, pt-BR: Coice }
    icon: falling
    text:
      en: "[[/check strength easy]], or you are [[/condition prone]]."
      pt-BR: "[[/check strength easy]], ou você fica [[/condition prone]]."
  - name: { en: Wrong syllable, pt-BR: Sílaba errada }
    icon: contract
    text:
      en: You are one [size](rule:size) step smaller until the end of your next turn.
      pt-BR: Você fica uma categoria de [tamanho](rule:size) menor até o fim do seu próximo turno.
