// The shape of each source file. docs/content.md describes them.
import { z } from "zod";
import { keysOf } from "../../module/rules/arithmetic.ts";
import { ATTRIBUTES } from "../../module/rules/attributes.ts";
import { DIFFICULTIES } from "../../module/rules/checks.ts";
import { isConditionKey } from "../../module/rules/conditions.ts";
import { DAMAGE_TYPES } from "../../module/rules/damage.ts";
import { AGAINST, isAvoidable } from "../../module/rules/nature.ts";
import { RESISTS } from "../../module/rules/resisting.ts";
import { RECHARGE_FACES, USE_PERIODS } from "../../module/rules/uses.ts";
import { isIcon } from "../build/icons.ts";
import { ID } from "./ids.ts";

export const SLUG = /^[a-z0-9]+(-[a-z0-9]+)*$/;

const slug = z.string().regex(SLUG, "must be a slug: lower-case words joined by hyphens");
const words = z.string({ error: "the translation is missing" }).trim().min(1, "the translation is empty");
const text = z.strictObject(
  { en: words, "pt-BR": words },
  { error: ({ code }) => (code === "invalid_type" ? "needs a text in en and in pt-BR" : undefined) },
);
const icon = z.string().refine(isIcon, { error: ({ input }) => `game-icons has no icon "${String(input)}"` });
const color = z.string().regex(/^#[0-9a-f]{6}$/i, "must be a colour such as #336699");
/** Passed on to Foundry as it is, once its translations and references are resolved. */
const data = z.record(z.string(), z.unknown()).default({});
const list = <T extends z.ZodType>(element: T) => z.array(element).default([]);

const entry = { id: z.string().regex(ID, "must be 16 letters and digits").optional(), name: text };

export const termsSchema = z.record(z.string(), text);

export const folderSchema = z.strictObject({ name: text, color: color.optional(), sort: z.int().default(0) });

/** Foundry's numbers for the modes of an effect's change. */
export const EFFECT_MODES = { multiply: 1, add: 2, downgrade: 3, upgrade: 4, override: 5 } as const;

const mode = z.enum(Object.keys(EFFECT_MODES) as (keyof typeof EFFECT_MODES)[]).default("add");
const value = z.union([z.string(), z.number(), z.boolean()]);

/** Written alike in a creature's `system` and in an effect. */
const nature = {
  against: z.partialRecord(z.enum(DAMAGE_TYPES), z.enum(AGAINST)).optional(),
  immunities: z
    .array(
      z.string().refine((key) => isConditionKey(key) && isAvoidable(key), "is no condition that one can be immune to"),
    )
    .optional(),
  noVitals: z.boolean().optional(),
};

/** An item's `system`. What is not named here is passed on as `data` is. */
const itemData = z
  .looseObject({
    uses: z
      .strictObject({ per: z.enum(USE_PERIODS), max: z.int().positive(), recharge: z.int().min(1).max(RECHARGE_FACES) })
      .partial()
      .optional(),
    resisting: z
      .strictObject({ undodgeable: z.boolean(), resist: z.enum(RESISTS), attribute: z.enum(ATTRIBUTES) })
      .partial()
      .optional(),
  })
  .default({});

const effectSchema = z.strictObject({
  ...nature,
  name: text.optional(),
  icon: icon.optional(),
  description: text.optional(),
  changes: list(
    z.strictObject({
      key: z.string().min(1),
      mode,
      value,
    }),
  ),
  statuses: list(z.string()),
  transfer: z.boolean().default(true),
  disabled: z.boolean().default(false),
  duration: data,
  flags: data,
});

/** The `system` of an item that is a condition. */
export const conditionSchema = z.strictObject({
  note: z.union([text, z.literal("")]).default(""),
  changes: list(z.strictObject({ key: z.string().min(1), operation: mode, value: value.transform(String) })),
  rounds: z.int().positive().nullable().default(null),
  amount: z.int().nonnegative().default(0),
  helpless: z.boolean().default(false),
  save: z
    .strictObject({
      attribute: z.enum(ATTRIBUTES),
      difficulty: z.enum(keysOf(DIFFICULTIES)).default("normal"),
      repeats: z.boolean().default(false),
    })
    .nullish(),
  countsAs: z
    .string()
    .refine((key) => !key || isConditionKey(key), "is not the key of a condition")
    .default(""),
});

export const itemSchema = z.strictObject({
  ...entry,
  type: z.string(),
  icon,
  description: text,
  system: itemData,
  effects: list(effectSchema),
  gives: list(slug),
});

const ownedItemSchema = z.strictObject({
  item: slug,
  name: text.optional(),
  icon: icon.optional(),
  description: text.optional(),
  system: itemData,
});

export const creatureSchema = z.strictObject({
  ...entry,
  type: z.string().default("npc"),
  icon,
  biography: text,
  notes: text.optional(),
  system: z.looseObject(nature).default({}),
  items: list(z.preprocess((owned) => (typeof owned === "string" ? { item: owned } : owned), ownedItemSchema)),
  effects: list(effectSchema),
  token: data,
});

export const tableSchema = z.strictObject({
  ...entry,
  icon,
  description: text,
  results: z
    .array(z.strictObject({ name: text, text, icon: icon.optional(), weight: z.int().positive().default(1) }))
    .min(2),
});

export const journalSchema = z.strictObject({
  ...entry,
  pages: z.array(slug).min(1),
  /** It stands beside the rules, and needs no adventure to list it. */
  compendium: z.boolean().default(false),
});

const square = { x: z.number().nonnegative(), y: z.number().nonnegative() };
const extent = { width: z.int().positive(), height: z.int().positive() };

export const sceneSchema = z.strictObject({
  ...entry,
  ...extent,
  background: z.string().optional(),
  journal: slug.optional(),
  tokens: list(
    z.strictObject({
      ...square,
      creature: slug,
      name: text.optional(),
      elevation: z.number().default(0),
      hidden: z.boolean().default(false),
      data,
    }),
  ),
  regions: list(
    z.strictObject({
      name: text,
      color,
      areas: z.array(z.strictObject({ ...square, ...extent })).min(1),
      difficult: z.boolean().default(false),
      elevation: z.number().optional(),
      raised: z.number().optional(),
      data,
    }),
  ),
  walls: list(
    z.strictObject({ through: z.array(z.strictObject(square)).min(2), door: z.boolean().default(false), data }),
  ),
  data,
});

export const adventureSchema = z.strictObject({
  ...entry,
  icon,
  caption: text,
  description: text,
  creatures: list(slug),
  items: list(slug),
  tables: list(slug),
  journals: list(slug),
  scenes: list(slug),
});

export type EffectSource = z.output<typeof effectSchema>;
export type OwnedItemSource = z.output<typeof ownedItemSchema>;
