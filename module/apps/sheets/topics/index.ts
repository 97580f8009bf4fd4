import { agent } from "./agent.ts";
import { armour, carrying } from "./belonging.ts";
import { cures, inflicts } from "./conditions.ts";
import { duration } from "./duration.ts";
import { effects } from "./effects.ts";
import { attack, damage, healing, ward } from "./potency.ts";
import { power } from "./power.ts";
import { reaction } from "./reaction.ts";
import { resisting } from "./resisting.ts";
import { skill, trait } from "./talents.ts";
import { target, use, weaponArea } from "./target.ts";
import type { Topic } from "./topic.ts";
import { recharge, uses } from "./uses.ts";
import { weapon } from "./weapon.ts";

/** Every topic of the item sheet, in the order of its blocks and of its sentence. */
export const TOPICS: Topic[] = [
  // What it is, and what it takes.
  skill,
  trait,
  armour,
  power,
  uses,
  reaction,

  // What using it does.
  use,
  target,
  damage,
  agent,
  healing,
  ward,
  inflicts,
  cures,
  effects,
  duration,

  // How it is wielded and carried.
  weapon,
  attack,
  resisting,
  weaponArea,
  recharge,
  carrying,
];
