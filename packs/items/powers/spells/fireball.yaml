name: { en: Fireball, pt-BR: Bola de fogo }
type: power
icon: fireball
description:
  en: A whole round of muttering, then a small sun. It [explodes](rule:damageTypes) with +4 damage on all within 3 m of
    a target or a point on the ground, friends included.
  pt-BR: Uma rodada inteira de murmúrios, depois um pequeno sol. [Explode](rule:damageTypes) com +4 de dano em todos a
    até 3 m de um alvo ou de um ponto no chão, inclusive os amigos.
system:
  action: full
  cost: { pool: mana, amount: 8 }
  range: { key: longSpell }
  attack: { attribute: intelligence }
  damage: { type: explosion, bonus: 4, radius: 3 }
