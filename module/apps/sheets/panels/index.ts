import { attacks } from "./attacks.ts";
import { body } from "./body.ts";
import { builder, unbuilt } from "./builder.ts";
import { afflictions, conditions } from "./conditions.ts";
import { counters, tuning } from "./counters.ts";
import { effects } from "./effects.ts";
import { feats } from "./feats.ts";
import { dealings, npcDealings, searching } from "./goods.ts";
import { levelling, progress } from "./growth.ts";
import { abilities, belongings } from "./items.ts";
import { load } from "./load.ts";
import { newMonster, remadeMonster } from "./monster.ts";
import { nature, natureInBrief } from "./nature.ts";
import type { Panel } from "./panel.ts";
import { freeUses, mortality, motivation, persistence, rest } from "./recovery.ts";

/** Every panel of the actor sheet. Those that share a slot appear in this order. */
export const PANELS: Panel[] = [
  // standing
  progress,
  builder,
  // status
  mortality,
  persistence,
  afflictions,
  searching,
  levelling,
  unbuilt,
  // buttons
  attacks,
  feats,
  rest,
  // side
  freeUses,
  motivation,
  body,
  natureInBrief,
  counters,
  npcDealings,
  // main
  newMonster,
  abilities,
  // gear
  load,
  dealings,
  belongings,
  // effects
  conditions,
  effects,
  nature,
  tuning,
  remadeMonster,
];
