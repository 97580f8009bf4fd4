/** The game as tables and pure functions, exported as `escala/rules` and as `game.system.api.rules`. Each name is a promise. */
export { AGENTS, LINGERING, type Aftermath, type Agent, type Hit, type Lingering, type Save } from "./aftermath.ts";
export { clamp, exact, isOneOf, keysOf, sum, tableOf } from "./arithmetic.ts";
export { attackOdds, averageDamage, resists, type Odds, type Threat } from "./attack-odds.ts";
export {
  blockThreshold,
  CRITICAL_CHOICES,
  DEFAULT_DEFENCES,
  DEFENCES,
  impactOf,
  landing,
  legalDefences,
  MANOEUVRES,
  needsAttackRoll,
  REACTION_BENEFITS,
  REACTION_STEPS,
  type CriticalChoice,
  type Defence,
  type Guard,
  type Landing,
  type Manoeuvre,
  type ReactionBenefit,
  type ReactionStep,
} from "./attack.ts";
export {
  ATTRIBUTES,
  MAX_SCORE,
  MIN_SCORE,
  modifierOf,
  POINTS_PER_MODIFIER,
  POOL_BASE,
  poolMaximum,
  POOLS,
  type Attribute,
  type Pool,
  type PoolKey,
} from "./attributes.ts";
export {
  ADJACENT_PENALTY,
  bandAfter,
  BANDS,
  OUT_OF_RANGE,
  pairKey,
  rangeBand,
  RANGES,
  RISK_STEPS,
  RISKS,
  STARTING_BAND,
  type RangeKey,
  type Risk,
} from "./bands.ts";
export { applyChanges, changesBetween, invert, same, type VitalChange } from "./changes.ts";
export {
  automaticOutcome,
  chanceOf,
  CHECK_MODES,
  checkDie,
  checkFormula,
  checkOdds,
  checkOutcome,
  checkTotal,
  DIFFICULTIES,
  difficultyOf,
  isSuccess,
  jointChance,
  naturals,
  opposedOdds,
  OUTCOMES,
  scoreBonus,
  winsOpposed,
  type Check,
  type CheckMode,
  type Difficulty,
  type Outcome,
} from "./checks.ts";
export {
  CONDITION_KEYS,
  CONDITIONS,
  isDefeated,
  isHelpless,
  NEAR_DEATH_PENALTY,
  tickOf,
  worstOf,
  type Condition,
  type ConditionKey,
  type Conditions,
} from "./conditions.ts";
export { aftermathOf } from "./damage-types.ts";
export { damageDice, ladderDice, LADDERS, type Ladder } from "./damage-dice.ts";
export {
  afterBlock,
  aimPenalty,
  blastShare,
  blastShareAtBand,
  blowFactors,
  DAMAGE_TYPES,
  finalDamage,
  halvesPerPoint,
  LOCATIONS,
  SHARES,
  type Blow,
  type DamageType,
  type Factor,
  type Location,
  type Share,
} from "./damage.ts";
export { isDown, rise, ROBBERY_DICE } from "./defeat.ts";
export {
  diceFormula,
  diceOf,
  dicePool,
  flat,
  parseDice,
  plus,
  withBonus,
  type Dice,
  type FormulaProblem,
} from "./dice.ts";
export { addDice, distributionOf, mean, scaled, type Distribution } from "./distribution.ts";
export { DEFAULT_GROWTH, levelCost, xpToReach, xpWorth, type GrowthRules } from "./growth.ts";
export { die, heal, restore, settle, takeDamage, takeNonLethal, wake, wakingExhaustion } from "./harm.ts";
export {
  CLIMB_WAYS,
  EASED_CLIMB_BONUS,
  fallDice,
  ledge,
  LEDGE_RATIOS,
  LEDGES,
  MOST_RISE,
  waysPast,
  type ClimbRule,
  type ClimbWay,
  type Ledge,
} from "./ledges.ts";
export { LIMITS } from "./limits.ts";
export { LOAD_KINDS, loadLimits, overload, OVERLOAD_FACTORS, type LoadKind } from "./load.ts";
export { modifier, modifierTotal, withTicks, type Modifier } from "./modifiers.ts";
export {
  buy,
  canBeFree,
  endPurchases,
  FREE_POWER_COST,
  payPower,
  purchaseProblem,
  PURCHASES,
  type PowerCost,
  type Purchase,
} from "./motivation.ts";
export {
  EASES,
  ELEMENTS,
  isSlowGoing,
  movesBegun,
  movesNeeded,
  paceOf,
  stepCost,
  stride,
  type Ease,
  type Pace,
} from "./movement.ts";
export { RULE_PAGES, rulePageId, RULES_JOURNAL_ID, stableId, type RulePage } from "./pages.ts";
export { averageAfterPassive, PASSIVE_THRESHOLD, passiveDice, passivePool } from "./passive-resistance.ts";
export {
  betterAttribute,
  emptyPools,
  openPersistences,
  persist,
  PERSISTENCE_ACTION,
  PERSISTENCES,
  SPENT_POOLS,
  type Persistence,
  type SpentPool,
} from "./persistence.ts";
export {
  attackRange,
  gapLength,
  LOW_COVER_PENALTY,
  reach,
  standing,
  verticalGap,
  WEAPON_PROPERTIES,
  weaponFits,
  type AttackRange,
  type Gap,
  type RangedThing,
  type Separation,
  type Standing,
  type WeaponProperty,
  type WeaponReach,
} from "./reach.ts";
export { plainRest, secondSleepDie, sleepDiceRange, sleepThrough, type Morning, type Night } from "./rest.ts";
export {
  configureRuleset,
  DEFAULT_RULESET,
  ROLES,
  RULESETS,
  shownAttribute,
  SWITCHES,
  type Role,
  type Ruleset,
  type RulesetKey,
  type Switch,
  type Switches,
  type TurnKind,
} from "./rulesets.ts";
export {
  shiftSize,
  SIZE_KEYS,
  sizeBonus,
  sizeDifference,
  SIZES,
  tokenFootprint,
  type Size,
  type SizeOptions,
  type Sized,
} from "./size.ts";
export { sleepCeiling, sleepKind, sleepMotivation, sleepOutcome, SLEEPS, type Sleep, type SleepKind } from "./sleep.ts";
export { countDown, REMEDIES, sufferTicks, tickAmount, type Elapsed, type Remediable, type Tick } from "./ticks.ts";
export { dieFormula, tierOf, TIERS, type CheckDie, type Tier } from "./tiers.ts";
export {
  ACTION_KINDS,
  compareInitiative,
  correctTurn,
  effortAttribute,
  EFFORTS,
  freeUsesLeft,
  freshTurn,
  SECONDS_PER_ROUND,
  spendTurn,
  turnAt,
  turnLeft,
  turnWarning,
  type ActionKind,
  type Contender,
  type Effort,
  type Expense,
  type Moment,
  type Turn,
  type TurnWarning,
} from "./turn.ts";
export { parseAdjustment, parseNumber, plainText, type NumberProblem, type TypedNumber } from "./typed-numbers.ts";
export { metresIn } from "./units.ts";
export {
  addToCounter,
  addToPool,
  afflict,
  BOOST,
  COUNTERS,
  luckModifiers,
  payEffort,
  POOL_BOOSTS,
  refundEffort,
  stateModifiers,
  withCondition,
  withoutConditions,
  WOUND_KINDS,
  type Counter,
  type Vitals,
  type Wound,
} from "./vitals.ts";
