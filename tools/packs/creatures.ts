import { tableOf } from "../../module/rules/arithmetic.ts";
import { POOLS, type PoolKey, poolMaximum } from "../../module/rules/attributes.ts";
import { RULESETS, SIZES, SIZE_KEYS, tokenFootprint } from "../../module/rules/index.ts";
import { iconPath, tokenPath } from "../build/icons.ts";
import { isRecord } from "../files.ts";
import { checkConditionKeys } from "./conditions.ts";
import { type Context, type Data, type Document, SORT_STEP, overlay } from "./context.ts";
import { buildEffects, buildOwnedItem } from "./items.ts";
import type { Source } from "./sources.ts";

const FRIENDLY = 1;
const NEUTRAL = 0;
const HOSTILE = -1;
const SHOWN_TO = { hoveringOwner: 20, anyoneHovering: 30, owner: 40 };

/** The metres that a creature fills: those typed on its sheet, or its size's. */
function spaceOf(context: Context, { system }: Source<"creature">): number {
  const size = SIZE_KEYS.find((key) => key === (system.size ?? "normal"));
  if (!size) context.report(`system.size: must be one of ${SIZE_KEYS.join(", ")}`);
  return typeof system.space === "number" ? system.space : SIZES[size ?? "normal"].space;
}

function numberAt(data: unknown, ...path: string[]): number | undefined {
  const found = path.reduce((value, key) => (isRecord(value) ? value[key] : undefined), data);
  return typeof found === "number" ? found : undefined;
}

/** Enough to fill a pool under every ruleset. The data model shows no more than the world's own maximum. */
function fullPool({ system }: Source<"creature">, pool: PoolKey): number {
  const scores = Object.values(RULESETS).map(({ roles }) => numberAt(system, "attributes", roles[pool], "value") ?? 0);
  return numberAt(system, pool, "max") ?? poolMaximum(Math.max(...scores));
}

export function buildPrototypeToken(context: Context, creature: Source<"creature">): Data {
  const { squares, artScale } = tokenFootprint(spaceOf(context, creature), context.build.manifest.grid.distance);
  const isCharacter = creature.type === "character";
  const isTrove = creature.type === "trove";
  const disposition = numberAt(creature.token, "disposition") ?? (isCharacter ? FRIENDLY : isTrove ? NEUTRAL : HOSTILE);
  const side = disposition === FRIENDLY ? "friend" : disposition === HOSTILE ? "foe" : "neutral";
  const token = {
    name: context.text(creature.name),
    width: squares,
    height: squares,
    texture: { src: tokenPath(creature.icon, side), scaleX: artScale, scaleY: artScale },
    lockRotation: true,
    actorLink: isCharacter || isTrove,
    disposition,
    sight: { enabled: isCharacter },
    displayName: isCharacter || isTrove ? SHOWN_TO.anyoneHovering : SHOWN_TO.hoveringOwner,
    displayBars: SHOWN_TO.owner,
    bar1: { attribute: isTrove ? null : "life" },
    bar2: { attribute: isTrove ? null : "energy" },
  };
  return overlay(token, context.data(creature.token));
}

function buildSystem(context: Context, creature: Source<"creature">): Data {
  const [written, biography] = [context.data(creature.system), context.html(creature.biography)];
  if (creature.type === "trove") return { ...written, description: biography };
  checkConditionKeys(context, written);
  const pools = tableOf(POOLS, (pool) => ({ value: fullPool(creature, pool) }));
  return { ...overlay(pools, written), biography, notes: context.html(creature.notes) };
}

export function buildCreature(context: Context, creature: Source<"creature">): Document {
  const items = creature.items.flatMap((owned) => buildOwnedItem(context, owned) ?? []);
  return {
    _id: creature.id,
    name: context.text(creature.name),
    type: context.requireType("Actor", creature.type),
    img: iconPath(creature.icon),
    system: buildSystem(context, creature),
    prototypeToken: buildPrototypeToken(context, creature),
    items: items.map((item, index) => ({ ...item, sort: (index + 1) * SORT_STEP })),
    effects: buildEffects(context, creature).map((effect) => ({ ...effect, transfer: false })),
    _stats: context.stats(),
  };
}
