name: { en: Invisible, pt-BR: Invisível }
type: condition
icon: invisible
description:
  en: Only the footprints show. It is also Foundry's Invisible, so tokens that rely on sight do not see this one.
  pt-BR: Só as pegadas aparecem. É também o estado Invisível do Foundry, então os tokens que dependem da visão não veem este.
system:
  note:
    en: Cannot be seen, but can be heard.
    pt-BR: Ninguém o vê, mas dá para ouvi-lo.
