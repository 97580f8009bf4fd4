name: { en: Crossbow, pt-BR: Besta }
type: weapon
icon: crossbow
description:
  en: "It hits as hard for a clerk as for a knight: always 1d10. Shoots [](item:bolts)."
  pt-BR: "Fere igual na mão do escrivão e na do cavaleiro: sempre 1d10. Dispara [](item:bolts)."
system:
  weight: 4
  price: 40
  range: { key: shot }
  damage: { type: piercing, formula: 1d10 }
  ammunition: bolts
