name: { en: "Overload: fumble", pt-BR: "Sobrecarga: falha crítica" }
icon: back-pain
description:
  en: What follows a fumble on a check to lift, carry or throw more than your [limit](rule:load).
  pt-BR: O que vem depois de uma falha crítica ao erguer, sustentar ou arremessar mais do que o seu [limite](rule:load).
results:
  - name: { en: On your foot, pt-BR: Bem no pé }
    icon: barefoot
    text:
      en: "The load finds your toes: [[/damage 1d6 crushing]]."
      pt-BR: "A carga acha os seus dedos: [[/damage 1d6 crushing]]."
  - name: { en: Your back gives, pt-BR: Travou a coluna }
    icon: back-pain
    text:
      en: −2 on strength checks until you next sleep.
      pt-BR: −2 nos testes de Força até você dormir.
  - name: { en: Over you go, pt-BR: Foi junto }
    icon: falling
    text:
      en: "The weight takes you with it: you are [[/condition prone]]."
      pt-BR: "O peso leva você junto: você fica [[/condition prone]]."
  - name: { en: Pinned, pt-BR: Preso embaixo }
    icon: weight-crush
    text:
      en: You are [[/condition prone]] under it, until you or a friend can lift it.
      pt-BR: Você fica [[/condition prone]] debaixo da carga, até que você ou um aliado consiga erguê-la.
  - name: { en: A strap bursts, pt-BR: A correia arrebenta }
    icon: knapsack
    text:
      en: One piece of your gear breaks or rolls away, as the GM chooses.
      pt-BR: Um item seu quebra ou sai rolando, à escolha do Mestre.
  - name: { en: Seeing stars, pt-BR: Vendo estrelas }
    icon: knockout
    text:
      en: "[[/check constitution normal]], or you gain 1 exhaustion."
      pt-BR: "[[/check constitution normal]], ou você ganha 1 de Exaustão."
