name: { en: Vial of acid, pt-BR: Frasco de ácido }
type: gear
icon: fizzing-flask
description:
  en: The cork is never quite tight enough. The target makes a constitution check or [corrodes](rule:damageTypes) for
    1d4 rounds.
  pt-BR: A rolha nunca veda direito. O alvo testa Constituição ou sofre [corrosão](rule:damageTypes) por 1d4 rodadas.
system:
  weight: 0.3
  price: 18
  use: damage
  damage: { type: chemical, formula: 2d4, agent: corrosion }
