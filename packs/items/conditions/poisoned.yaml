name: { en: Poisoned, pt-BR: Envenenado }
type: condition
icon: poison-bottle
description:
  en: Something bad is in the blood. An [](item:antidote) ends it, and every poison that counts as it.
  pt-BR: Tem coisa ruim no sangue. Um [](item:antidote) acaba com isso, e com todo veneno que conte como esta condição.
system:
  note:
    en: Sick and sweating.
    pt-BR: Enjoado, suando frio.
