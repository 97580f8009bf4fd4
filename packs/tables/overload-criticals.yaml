name: { en: "Overload: critical", pt-BR: "Sobrecarga: sucesso crítico" }
icon: weight-lifting-up
description:
  en: What a critical adds to a check to go past your [limit](rule:load).
  pt-BR: O que um sucesso crítico acrescenta ao teste para passar do seu [limite](rule:load).
results:
  - name: { en: Further, pt-BR: Mais longe }
    icon: throwing-ball
    text:
      en: You move or throw it twice as far.
      pt-BR: Você leva ou arremessa a carga ao dobro da distância.
  - name: { en: A perfect grip, pt-BR: Pegada perfeita }
    icon: grab
    text:
      en: You need no more checks for this load in this scene.
      pt-BR: Você não precisa de outro teste para esta carga nesta cena.
  - name: { en: In one motion, pt-BR: Num tranco só }
    icon: sprint
    text:
      en: It goes so fast that you gain a move this turn.
      pt-BR: Foi tão rápido que você ganha um movimento neste turno.
  - name: { en: Jaws drop, pt-BR: De queixo caído }
    icon: muscle-up
    text:
      en: +2 on your next check to impress or frighten those who saw it.
      pt-BR: +2 no próximo teste para impressionar ou assustar quem viu.
