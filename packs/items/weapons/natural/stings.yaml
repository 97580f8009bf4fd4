name: { en: Cloud of stings, pt-BR: Nuvem de ferrões }
type: weapon
icon: wasp-sting
description:
  en: They come from every side, so they [cannot be dodged](rule:powers). A tough hide takes half.
  pt-BR: Vêm de todo lado, então [não admitem esquiva](rule:powers). Quem tem couro duro sofre a metade.
system:
  properties: [natural]
  damage: { type: piercing, formula: 2d4 }
  resisting: { undodgeable: true, resist: halves }
