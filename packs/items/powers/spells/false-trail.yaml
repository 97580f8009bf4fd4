name: { en: False trail, pt-BR: Trilha falsa }
type: power
icon: footprint
description:
  en: A whistle from the wrong side of the wood. A target that does not [resist](rule:powers) is [](item:led-astray).
  pt-BR: Um assobio que vem do lado errado da mata. O alvo que não [resistir](rule:powers) fica [](item:led-astray).
system:
  use: effect
  hostile: true
  action: extra
  uses: { per: fight, max: 2 }
  range: { key: longSpell }
  attack: { attribute: will }
  resisting: { undodgeable: true, resist: cancels, attribute: will }
  inflicts: own:led-astray
