name: { en: Thick hide, pt-BR: Couro grosso }
type: trait
icon: scale-mail
description:
  en: "Scars upon calluses upon scars: 1 off every blow."
  pt-BR: "Cicatriz sobre calo sobre cicatriz: 1 a menos em cada golpe."
effects:
  - { changes: [{ key: system.protection, value: 1 }] }
