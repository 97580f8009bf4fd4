name: { en: Quick jab, pt-BR: Golpe rápido }
type: power
icon: quick-slash
description:
  en: An elbow, a knee or a pommel, just before the real attack.
  pt-BR: Um cotovelo, um joelho ou o pomo da espada, logo antes do ataque de verdade.
system:
  kind: strike
  action: extra
  cost: { pool: energy, amount: 3 }
  range: { key: melee }
  damage: { type: blunt, formula: 1d6 }
