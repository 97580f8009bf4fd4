name: { en: Blink, pt-BR: Piscar }
type: power
icon: teleport
description:
  en: "For a heartbeat you are elsewhere. Offered when you are attacked: the dodge succeeds with no roll."
  pt-BR: "Por um instante, você está em outro lugar. Oferecida quando você é atacado: a esquiva funciona sem rolagem."
system:
  kind: spell
  action: reaction
  use: none
  cost: { pool: mana, amount: 5 }
  reaction: { step: dodge, benefit: success }
