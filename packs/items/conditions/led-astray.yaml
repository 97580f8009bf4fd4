name: { en: Led astray, pt-BR: Desnorteado }
type: condition
icon: maze
description:
  en: Every path looks like the one just left. For 10 minutes, −2 to attack and half the stride. What wards off or ends fear does the same for this.
  pt-BR: Toda trilha parece a que ficou para trás. Por 10 minutos, −2 no ataque e metade do deslocamento. O que afasta ou cura o medo também vale para isto.
system:
  note:
    en: Cannot tell which way they came.
    pt-BR: Não sabe dizer por onde veio.
  rounds: 120
  changes:
    - { key: system.bonuses.attack, value: -2 }
    - { key: system.stride, operation: multiply, value: 0.5 }
  countsAs: own:frightened
