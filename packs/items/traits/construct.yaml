name: { en: Construct, pt-BR: Construto }
type: trait
icon: gears
description:
  en: Made, not born. It has [no vitals](rule:nature), and does not bleed, sleep, faint, sicken or take fright.
  pt-BR: Foi feito, não nasceu. [Não tem pontos vitais](rule:nature), e não sangra, não dorme, não desmaia, não se envenena nem se assusta.
effects:
  - noVitals: true
    immunities: [bleeding, internalBleeding, asleep, knockedOut, "own:poisoned", "own:frightened"]
