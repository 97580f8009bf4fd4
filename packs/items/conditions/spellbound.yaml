name: { en: Spellbound, pt-BR: Enfeitiçado }
type: condition
icon: spiral-bloom
description:
  en: Helpless for up to 3 rounds, with a Will check each turn to look away. What wards off or ends fear does the same for this.
  pt-BR: Indefeso por até 3 rodadas, com um teste de Força de Vontade a cada turno para desviar o olhar. O que afasta ou cura o medo também vale para isto.
system:
  note:
    en: Stands still, smiling at nothing.
    pt-BR: Fica parado, sorrindo para o nada.
  rounds: 3
  helpless: true
  save: { attribute: will, difficulty: easy, repeats: true }
  countsAs: own:frightened
