name: { en: Swarm, pt-BR: Enxame }
type: trait
icon: ants
description:
  en: A thousand small bodies. Blades and points do [half](rule:nature), explosions double, and nobody can hold it or trip it.
  pt-BR: Mil corpos pequenos. Lâminas e pontas causam a [metade](rule:nature), explosões causam o dobro, e ninguém o agarra nem o derruba.
effects:
  - noVitals: true
    against: { piercing: resistant, cutting: resistant, explosion: vulnerable }
    immunities: [bleeding, internalBleeding, grappled, prone]
