name: { en: Surgeon's kit, pt-BR: Estojo de cirurgião }
type: gear
icon: first-aid-kit
description:
  en: Needle, thread and something to bite on, for one patient. Restores 1d4 life and stops all bleeding.
  pt-BR: Agulha, linha e algo para morder, para um paciente. Recupera 1d4 de Vida e estanca qualquer sangramento.
system:
  weight: 1
  price: 25
  use: healing
  range: { key: melee }
  healing: { formula: 1d4 }
  cures: [bleeding, internalBleeding]
