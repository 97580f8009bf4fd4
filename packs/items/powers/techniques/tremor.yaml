name: { en: Tremor, pt-BR: Tremor }
type: power
icon: earth-crack
description:
  en: The ground bucks along a [line](rule:areas). Whoever it catches is hurt and thrown down.
  pt-BR: O chão corcoveia ao longo de uma [linha](rule:areas). Quem for pego se machuca e é derrubado.
system:
  kind: ability
  uses: { per: fight, max: 2 }
  area: { shape: line, metres: 8 }
  attack: { attribute: strength, bonus: -5 }
  damage: { type: blunt, formula: 3d6 }
  inflicts: prone
