name: { en: Cleansing prayer, pt-BR: Benzimento }
type: power
icon: prayer
description:
  en: A sprig of rue, and words handed down. It ends poison, fear, enchantment and [](item:grave-rot).
  pt-BR: Um galho de arruda e palavras passadas de avó para neta. Acaba com veneno, medo, feitiço e [](item:grave-rot).
system:
  use: effect
  cost: { pool: mana, amount: 3 }
  uses: { per: sleep }
  range: { key: melee }
  cures: ["own:poisoned", "own:frightened"]
