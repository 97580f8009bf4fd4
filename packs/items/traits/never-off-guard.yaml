name: { en: Never off guard, pt-BR: Um olho sempre aberto }
type: trait
icon: all-seeing-eye
description:
  en: You sleep with one eye open. No [ambush](rule:turn) catches you unaware.
  pt-BR: Você dorme com um olho aberto. Nenhuma [emboscada](rule:turn) pega você desprevenido.
effects:
  - immunities: [unaware]
