name: { en: Mesmerise, pt-BR: Fascinar }
type: power
icon: gaze
description:
  en: Look at me. A target that fails its check is [](item:spellbound).
  pt-BR: Olhe para mim. O alvo que falhar no teste fica [](item:spellbound).
system:
  use: effect
  hostile: true
  action: extra
  cost: { pool: mana, amount: 2 }
  uses: { per: fight }
  resisting: { undodgeable: true }
  inflicts: own:spellbound
