name: { en: Vanish, pt-BR: Sumiço }
type: power
icon: invisible
description:
  en: Now you see them. Whoever you touch is [](item:invisible) for 3 rounds.
  pt-BR: Estava aqui agora mesmo. Quem você tocar fica [](item:invisible) por 3 rodadas.
system:
  use: effect
  action: extra
  uses: { per: sleep, max: 2 }
  range: { key: melee }
  inflicts: own:invisible
  rounds: 3
