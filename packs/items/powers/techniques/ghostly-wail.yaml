name: { en: Ghostly wail, pt-BR: Lamento }
type: power
icon: screaming
description:
  en: All its grief at once, in a [cone](rule:areas). Whoever does not [resist](rule:powers) is paralysed for a round.
  pt-BR: Toda a sua dor de uma vez, em um [cone](rule:areas). Quem não [resistir](rule:powers) fica paralisado por uma rodada.
system:
  kind: ability
  use: effect
  hostile: true
  uses: { per: fight }
  area: { shape: cone, metres: 6 }
  attack: { attribute: will, bonus: -4 }
  resisting: { undodgeable: true, resist: cancels, attribute: will }
  inflicts: paralysed
  rounds: 1
