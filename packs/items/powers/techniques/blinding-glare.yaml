name: { en: Blinding glare, pt-BR: Olhar que cega }
type: power
icon: burning-eye
description:
  en: Two suns open in the dark. Whoever in the [cone](rule:areas) is too slow to [look away](rule:powers) is [](item:blinded) for 2 rounds.
  pt-BR: Dois sóis se abrem no escuro. Quem estiver no [cone](rule:areas) e não [desviar os olhos](rule:powers) a tempo fica [](item:blinded) por 2 rodadas.
system:
  kind: ability
  use: effect
  hostile: true
  action: extra
  uses: { per: recharge, recharge: 6 }
  area: { shape: cone, metres: 8 }
  resisting: { undodgeable: true, resist: cancels, attribute: speed }
  inflicts: own:blinded
  rounds: 2
