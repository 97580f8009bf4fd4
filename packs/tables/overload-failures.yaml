name: { en: "Overload: failure", pt-BR: "Sobrecarga: falha" }
icon: weight
description:
  en: What follows a plain failure on a check to go past your [limit](rule:load).
  pt-BR: O que vem depois de uma falha comum no teste para passar do seu [limite](rule:load).
results:
  - name: { en: It will not budge, pt-BR: Nem se mexe }
    icon: anvil
    text:
      en: You turn purple, and it stays where it was.
      pt-BR: Você fica roxo, e a carga fica onde estava.
  - name: { en: It slips, pt-BR: Escorregou }
    icon: falling-rocks
    text:
      en: It drops halfway, loudly enough for the neighbours.
      pt-BR: Ela cai no meio do caminho, com barulho de acordar a vizinhança.
  - name: { en: Out of breath, pt-BR: Sem fôlego }
    icon: lungs
    text:
      en: You must wait a round before you try again.
      pt-BR: Você precisa esperar uma rodada antes de tentar de novo.
  - name: { en: Caught bending, pt-BR: Pego agachado }
    icon: kneeling
    text:
      en: −2 to dodge until your next turn.
      pt-BR: −2 na esquiva até o seu próximo turno.
