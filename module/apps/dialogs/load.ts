import { creature } from "../../data/creature.ts";
import { isPhysical } from "../../data/items/models.ts";
import { adjusted, checkOf } from "../../fight/checks.ts";
import { rollCheck } from "../../flows/checks.ts";
import { t } from "../../foundry/i18n.ts";
import { momentOf } from "../../foundry/lookup.ts";
import { exact } from "../../rules/arithmetic.ts";
import { checkOdds } from "../../rules/checks.ts";
import { LIMITS } from "../../rules/limits.ts";
import { LOAD_KINDS, overload, OVERLOAD_FACTORS } from "../../rules/load.ts";
import { attemptOf } from "../../table/checks.ts";
import type { Answers } from "./answers.ts";
import { attemptView, oddsStatus, visibilityOf } from "./check.ts";
import { ask } from "./prompt.ts";

/** A row's things together and, where there are several, one of them. */
function burdensIn({ uuid, name, img, system }: Item.Implementation) {
  if (!isPhysical(system)) return [];
  const { weight, quantity } = system;
  if (quantity <= 1) return [{ key: uuid, name, img, weight: weight * quantity }];
  return [
    { key: uuid, name: `${quantity} × ${name}`, img, weight: exact(weight * quantity) },
    { key: `${uuid}:one`, name: `1 × ${name}`, img, weight },
  ];
}

/** What there is to pick up: the item given, wherever it is, the actor's own things, and all of them together. */
function burdensOf(actor: Actor.Implementation, first?: Item.Implementation) {
  const things = [...new Set([...(first ? [first] : []), ...actor.items])].flatMap(burdensIn);
  const all = { key: "everything", name: t("Lift.everything"), img: "", weight: creature(actor).load.carried };
  return [...things, all].filter(({ key, weight }) => weight > 0 || key === first?.uuid);
}

/** Lifting, carrying or throwing a weight: a strength check if it is above the limit. */
export async function promptLift(
  actor: Actor.Implementation,
  what?: Item.Implementation | "everything",
): Promise<ChatMessage.Implementation | undefined> {
  const item = what === "everything" ? undefined : what;
  const usual = what === "everything" ? ({ kind: "carry", burden: what } as const) : null;
  const burdens = burdensOf(actor, item);
  const limits = creature(actor).load;

  const evaluate = (answers: Answers) => {
    const kind = answers.choice("kind", LOAD_KINDS, usual?.kind ?? "lift");
    const typed = answers.number("weight", null, { min: 0, unit: "kilograms" });
    const picked = answers.text("burden", usual?.burden ?? item?.uuid);
    const burden = typed === null ? burdens.find(({ key }) => key === picked) : undefined;
    const weight = typed ?? burden?.weight ?? null;
    const limit = limits[kind];
    const factors = OVERLOAD_FACTORS.map((key) => ({
      key,
      name: t(`Lift.factor.${key}`),
      ticked: answers.ticked(key, key === "urgency" && Boolean(momentOf(actor).combat)),
    }));
    const counted = factors.filter(({ ticked }) => ticked);
    const { difficulty, implausible } = overload({ weight: weight ?? 0, limit, factors: counted.length });
    const attempt = adjusted(attemptOf(actor, "strength"), answers.adjustments());
    const chance = difficulty === null ? null : checkOdds({ ...checkOf(attempt), difficulty });
    const visibility = visibilityOf(answers);
    const data = { weight: weight ?? 0, limit };
    const view = {
      kinds: LOAD_KINDS.map((key) => ({ key, name: t(`Lift.kind.${key}`), limit: limits[key], chosen: key === kind })),
      burdens: burdens.map((entry) => ({ ...entry, chosen: entry === burden })),
      factors,
      visibility,
      scale: weight !== null && {
        text: t("Lift.against", data),
        share: Math.min(1, weight / (limit || 1)),
        verdict: difficulty === null ? t("Lift.noCheck") : t("Check.difficultyOf", { difficulty }),
      },
      attempt: difficulty !== null && attemptView(attempt),
      chance,
      throwing: kind === "throw",
      warnings: implausible ? [{ text: t("Lift.implausible"), rule: "load" }] : [],
    };
    const roll = async () => {
      if (difficulty === null) return;
      const title = { key: `Lift.title.${kind}`, data };
      return rollCheck({
        attempt,
        title,
        img: burden?.img ?? "",
        difficulty,
        visibility,
        notes: (outcome) => [
          ...(burden ? [{ key: "Check.named", data: { name: burden.name.slice(0, LIMITS.text) } }] : []),
          { key: "Lift.against", data, rule: "load" },
          ...counted.map(({ key }) => ({ key: `Lift.factor.${key}`, value: "+5" })),
          ...(implausible ? [{ key: "Lift.implausible" }] : []),
          { key: `Lift.outcome.${outcome}` },
        ],
      });
    };
    return {
      view,
      result: weight === null ? null : roll,
      confirm: t(weight !== null && difficulty === null ? "Lift.done" : implausible ? "Prompt.anyway" : "Check.roll"),
      status: weight === null ? t("Lift.noWeight") : difficulty === null ? t("Lift.within") : oddsStatus(chance),
    };
  };
  const roll = await ask({ title: `${actor.name}: ${t("Lift.window")}`, name: "lift", evaluate });
  return roll?.();
}
