name: { en: Pepper dust, pt-BR: Pó de pimenta }
type: gear
icon: dust-cloud
description:
  en: A twist of paper, thrown at the face. Its [agent](rule:damageTypes) leaves whoever fails a check [](item:blinded) for 1d4 rounds.
  pt-BR: Um cartucho de papel, jogado no rosto. O [agente](rule:damageTypes) deixa [](item:blinded) por 1d4 rodadas quem falhar no teste.
system:
  weight: 0.1
  price: 10
  use: damage
  range: { key: thrown, metres: 4 }
  damage: { type: chemical, formula: "1", agent: "own:blinded", save: { duration: 1d4 } }
