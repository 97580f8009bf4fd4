name: { en: Undead, pt-BR: Morto-vivo }
type: trait
icon: raise-zombie
description:
  en: No blood, no breath and nothing left to fear. It does not bleed, sleep, faint, sicken or take fright.
  pt-BR: Sem sangue, sem fôlego e sem nada a temer. Não sangra, não dorme, não desmaia, não se envenena nem se assusta.
effects:
  - immunities: [bleeding, internalBleeding, asleep, knockedOut, "own:poisoned", "own:frightened"]
