name: { en: Blinded, pt-BR: Cego }
type: condition
icon: blindfold
description:
  en: Sand, smoke or a flash. It is also Foundry's Blind, so the token's vision goes dark.
  pt-BR: Areia, fumaça ou um clarão. É também o estado Cego do Foundry, então a visão do token escurece.
system:
  note:
    en: Sees nothing.
    pt-BR: Não enxerga nada.
