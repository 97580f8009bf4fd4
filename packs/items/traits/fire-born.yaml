name: { en: Born of fire, pt-BR: Nascido do fogo }
type: trait
icon: burning-embers
description:
  en: Flames are a warm bath. [Immune](rule:nature) to burning, and never catches fire.
  pt-BR: Chama é banho morno. [Imune](rule:nature) a queimadura, e nunca pega fogo.
effects:
  - against: { burning: immune }
    immunities: [onFire]
