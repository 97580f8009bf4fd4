name: { en: Alert, pt-BR: Sempre alerta }
type: trait
icon: awareness
description:
  en: You sit facing the door. +3 on [initiative](rule:turn).
  pt-BR: Você senta de frente para a porta. +3 na [iniciativa](rule:turn).
effects:
  - { changes: [{ key: system.bonuses.initiative, value: 3 }] }
