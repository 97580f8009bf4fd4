name: { en: "Fumbles: weapons", pt-BR: "Falhas críticas: armas" }
icon: broken-axe
description:
  en: Optional colour for a natural 1 on an [attack](rule:attack). The rules ask only that it deal half damage if it
    still hits.
  pt-BR: Um tempero opcional para o 1 natural num [ataque](rule:attack). As regras só pedem que ele cause metade do
    dano, se ainda acertar.
results:
  - name: { en: Only your pride, pt-BR: Só o orgulho }
    icon: shrug
    text:
      en: Everyone saw. Nothing else happens.
      pt-BR: Todo mundo viu. Nada mais acontece.
    weight: 3
  - name: { en: Butterfingers, pt-BR: Mão furada }
    icon: drop-weapon
    text:
      en: The weapon lands at your feet. Picking it up takes a move.
      pt-BR: A arma cai aos seus pés. Pegá-la custa um movimento.
    weight: 2
  - name: { en: Lost footing, pt-BR: Pé em falso }
    icon: tripwire
    text:
      en: "[[/check agility easy]], or you are [[/condition prone]]."
      pt-BR: "[[/check agility easy]], ou você fica [[/condition prone]]."
    weight: 2
  - name: { en: Stuck fast, pt-BR: Encravou }
    icon: axe-in-stump
    text:
      en: It bites into wood, or jams. Freeing it takes a move and [[/check strength easy]].
      pt-BR: A arma crava na madeira, ou emperra. Soltá-la custa um movimento e [[/check strength easy]].
    weight: 2
  - name: { en: Pulled muscle, pt-BR: Mau jeito }
    icon: back-pain
    text:
      en: "Something twangs in your shoulder: [[/damage 1d4 blunt]]."
      pt-BR: "Algo estala no seu ombro: [[/damage 1d4 blunt]]."
  - name: { en: Sorry!, pt-BR: Foi mal! }
    icon: backstab
    text:
      en: The nearest friend within range takes [[/damage 1d4 blunt]].
      pt-BR: O aliado mais próximo ao seu alcance sofre [[/damage 1d4 blunt]].
  - name: { en: Snap, pt-BR: Crec }
    icon: shattered-sword
    text:
      en: Mark the weapon as broken until someone mends it.
      pt-BR: Marque a arma como quebrada, até alguém consertá-la.
