# Words in the generated tables.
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
Attribute.strength: { en: "Strength", pt-BR: "Força" }
Attribute.dexterity: { en: "Dexterity", pt-BR: "Destreza" }
Attribute.agility: { en: "Agility", pt-BR: "Agilidade" }
Attribute.speed: { en: "Speed", pt-BR: "Velocidade" }
Attribute.constitution: { en: "Constitution", pt-BR: "Constituição" }
Attribute.intelligence: { en: "Intelligence", pt-BR: "Inteligência" }
Attribute.will: { en: "Will", pt-BR: "Força de Vontade" }
Attribute.wisdom: { en: "Wisdom", pt-BR: "Sabedoria" }
Attribute.charisma: { en: "Charisma", pt-BR: "Carisma" }
Attribute.acuity: { en: "Acuity", pt-BR: "Acuidade" }
Attribute.mobility: { en: "Mobility", pt-BR: "Mobilidade" }
Attribute.endurance: { en: "Endurance", pt-BR: "Resistência" }
Attribute.spirit: { en: "Spirit", pt-BR: "Espírito" }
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
Difficulty.veryEasy: { en: "Very easy", pt-BR: "Muito fácil" }
Difficulty.easy: { en: "Easy", pt-BR: "Fácil" }
Difficulty.normal: { en: "Normal", pt-BR: "Normal" }
Difficulty.hard: { en: "Hard", pt-BR: "Difícil" }
Difficulty.veryHard: { en: "Very hard", pt-BR: "Muito difícil" }
Size.mini: { en: "Mini", pt-BR: "Mini" }
Size.small: { en: "Small", pt-BR: "Pequeno" }
Size.medium: { en: "Medium", pt-BR: "Médio" }
Size.normal: { en: "Normal", pt-BR: "Normal" }
Size.large: { en: "Large", pt-BR: "Grande" }
Size.giant: { en: "Giant", pt-BR: "Gigante" }
Size.colossal: { en: "Colossal", pt-BR: "Colossal" }
Range.melee: { en: "Melee", pt-BR: "Corpo a corpo" }
Range.extended: { en: "Extended", pt-BR: "Alcance estendido" }
Range.thrown: { en: "Thrown", pt-BR: "Arremesso" }
Range.shot: { en: "Shot", pt-BR: "Disparo" }
Range.spell: { en: "Spell", pt-BR: "Magia" }
Range.longSpell: { en: "Long spell", pt-BR: "Magia de longo alcance" }
Location.arm: { en: "Arm", pt-BR: "Braço" }
Location.leg: { en: "Leg", pt-BR: "Perna" }
Location.vitals: { en: "Vitals", pt-BR: "Órgãos vitais" }
Location.head: { en: "Head", pt-BR: "Cabeça" }
Location.neck: { en: "Neck", pt-BR: "Pescoço" }
