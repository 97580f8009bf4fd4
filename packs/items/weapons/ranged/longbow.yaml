name: { en: Longbow, pt-BR: Arco longo }
type: weapon
icon: high-shot
description:
  en: Yew, and ten years of practice. Shoots [](item:arrows) up to 40 m, with +1 damage.
  pt-BR: Teixo e dez anos de treino. Dispara [](item:arrows) a até 40 m, com +1 de dano.
system:
  weight: 1.5
  price: 35
  range: { key: shot, metres: 40 }
  damage: { type: piercing, bonus: 1 }
  ammunition: arrows
