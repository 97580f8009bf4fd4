name: { en: Chain, pt-BR: Corrente }
type: weapon
icon: crossed-chains
description:
  en: Yesterday it held a prisoner. Reaches 2 m, ignores [low cover](rule:reach) and rolls strength's dice.
  pt-BR: Ontem prendia um condenado. Alcança 2 m, ignora [cobertura baixa](rule:reach) e rola os dados da Força.
system:
  weight: 4
  price: 10
  range: { key: extended }
  properties: [flexible]
  damage: { type: blunt, attribute: strength }
