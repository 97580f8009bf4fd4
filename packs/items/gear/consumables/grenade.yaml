name: { en: Grenade, pt-BR: Granada }
type: gear
icon: grenade
description:
  en: Count to two, not three. It [explodes](rule:damageTypes) on all within 3 m of the target, and hurts even those it
    misses.
  pt-BR: Conte até dois, não até três. [Explode](rule:damageTypes) em todos a até 3 m do alvo e fere até quem se esquiva.
system:
  weight: 0.5
  price: 30
  use: damage
  damage: { type: explosion, formula: 3d6, radius: 3 }
