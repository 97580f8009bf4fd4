name: { en: Elemental body, pt-BR: Corpo elemental }
type: trait
icon: vortex
description:
  en: The same stuff all the way through. It has [no vitals](rule:nature), and does not bleed, sleep, faint or sicken.
  pt-BR: A mesma matéria de ponta a ponta. [Não tem pontos vitais](rule:nature), e não sangra, não dorme, não desmaia nem se envenena.
effects:
  - noVitals: true
    immunities: [bleeding, internalBleeding, asleep, knockedOut, "own:poisoned"]
