name: { en: Roll with the blow, pt-BR: Rolamento }
type: power
icon: acrobatic
description:
  en: "You fall the way the blow was going. Offered after a failed dodge: the damage is halved."
  pt-BR: "Você cai para o lado em que o golpe ia. Oferecida depois de uma esquiva que falhou: o dano cai pela metade."
system:
  kind: ability
  action: reaction
  use: none
  cost: { pool: energy, amount: 4 }
  reaction: { step: resist, benefit: success }
