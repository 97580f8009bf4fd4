name: { en: Fleet-footed, pt-BR: Pé de vento }
type: trait
icon: sprint
description:
  en: Always first to arrive, and first to leave. +2 m of [stride](rule:movement).
  pt-BR: Sempre o primeiro a chegar, e a ir embora. +2 m de [deslocamento](rule:movement).
effects:
  - { changes: [{ key: system.stride, value: 2 }] }
