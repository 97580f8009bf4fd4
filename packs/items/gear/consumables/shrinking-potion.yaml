name: { en: Shrinking potion, pt-BR: Poção de encolhimento }
type: gear
icon: round-bottom-flask
description:
  en: Put the cat out first. You are two [size](rule:size) steps smaller for 10 rounds.
  pt-BR: Antes, ponha o gato para fora. Você fica duas categorias de [tamanho](rule:size) menor por 10 rodadas.
system:
  weight: 0.3
  price: 40
  use: effect
  range: { key: melee }
  rounds: 10
effects:
  - { transfer: false, changes: [{ key: system.sizeShift, value: -2 }] }
