# Words of the generated tables that lang/<language>/terms.json does not have.
Journal.title: { en: "Rules of Escala", pt-BR: "Regras de Escala" }
Journal.checkMode: { en: "Check mode", pt-BR: "Modo de teste" }
Journal.modes.score: { en: "Score", pt-BR: "Valor" }
Journal.modes.tier: { en: "Tier", pt-BR: "Patamar" }
Journal.modes.modifier: { en: "Modifier", pt-BR: "Modificador" }
Journal.turn: { en: "Turn", pt-BR: "Turno" }
Journal.turns.standard: { en: "Standard", pt-BR: "Padrão" }
Journal.turns.battle: { en: "One action, one move", pt-BR: "Uma ação, um movimento" }
Journal.roles.initiative: { en: "Initiative", pt-BR: "Iniciativa" }
Journal.roles.stride: { en: "Stride", pt-BR: "Deslocamento" }
Journal.roles.dodge: { en: "Dodge", pt-BR: "Esquiva" }
Journal.roles.stealth: { en: "Stealth", pt-BR: "Furtividade" }
Journal.roles.climbing: { en: "Climbing", pt-BR: "Escalada" }
Journal.roles.power: { en: "Powers", pt-BR: "Poderes" }
Switch.sizeModifiers: { en: "Size modifiers", pt-BR: "Modificadores de tamanho" }
Switch.sevenSizeSteps: { en: "Seven size steps", pt-BR: "Sete categorias de tamanho" }
Switch.damageEffects: { en: "Damage effects", pt-BR: "Efeitos de dano" }
Switch.block: { en: "Block", pt-BR: "Defender" }
Switch.resist: { en: "Resist", pt-BR: "Resistir" }
Switch.effort: { en: "Effort", pt-BR: "Esforço" }
Switch.victorsChoice: { en: "Victor's choice", pt-BR: "Escolha do vencedor" }
Switch.mortality: { en: "Mortality", pt-BR: "Mortalidade" }
Switch.passiveResistance: { en: "Passive resistance", pt-BR: "Resistência passiva" }
Switch.persistence: { en: "Persistence", pt-BR: "Persistência" }
Switch.sleep: { en: "Sleep", pt-BR: "Sono" }
Switch.sleepCuts: { en: "Sleep cuts to 80%", pt-BR: "Sono reduz a 80%" }
