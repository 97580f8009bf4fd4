name: { en: The Cheese Toll, pt-BR: O pedágio do queijo }
icon: cheese-wedge
caption:
  en: A first session, for a GM and up to four players.
  pt-BR: Uma primeira sessão, para um Mestre e até quatro jogadores.
description:
  en: |
    An ogre has taken the mill by the bridge, and nobody crosses without paying in cheese.

    It comes with four characters, two fights on maps and one without, and teaches each rule when it is needed.
    Import it, and its first page opens.
  pt-BR: |
    Um ogro tomou o moinho da ponte, e ninguém atravessa sem pagar em queijo.

    Traz quatro personagens, duas lutas com mapa e uma sem, e ensina cada regra na hora em que ela é necessária.
    Importe, e a primeira página se abre.
creatures: [iara, caio, dalva, bento, ogre, goblin, human-bandit, dog, dragon-whelp]
items: [growth-potion, healing-potion, grenade]
tables: [weapon-fumbles]
journals: [guide]
scenes: [mill, quarry]
