/** What a reaction does once it is chosen. */
import { declareAttack } from "../attack/declare.ts";
import type { Attack } from "../attack/shape.ts";
import { shareOnMiss } from "../attack/targets.ts";
import { itemModifier } from "../checks.ts";
import { meansOf } from "../fighter.ts";
import type { Means } from "../means.ts";
import type { Play } from "../play.ts";
import { priceOf } from "../use.ts";
import type { Offer, Way } from "./offer.ts";

function meansIn(play: Play, { who }: Offer, id: string): Means {
  const means = meansOf(play.fighter(who), id);
  if (!means) throw new RangeError(`${who} has no means ${id}`);
  return means;
}

/** The attack that a reaction makes. It strikes its foe alone, where that stood when it set the reaction off. */
export function declareReaction(play: Play, offer: Offer, way: Way): Attack {
  const power = meansIn(play, offer, way.power);
  const means = { ...meansIn(play, offer, way.means), area: null };
  const standing = { verdict: "inReach", reachable: true, amount: 0, penalty: way.penalty, rule: "reach" } as const;
  const target = { id: offer.foe, standing, nearMiss: shareOnMiss(means), bystander: false, covered: way.covered };
  const attack = declareAttack(play, offer.who, means, [target]);
  const { declared } = attack;
  declared.reaction = true;
  declared.price = { ...priceOf(play.fighter(offer.who), power, way.free), spends: means.spends ?? "" };
  if (means.id === power.id) return attack;
  declared.check?.modifiers.push(...itemModifier("reaction", power, power.reaction?.amount ?? 0));
  declared.img = power.img;
  declared.title = { ...power.title };
  if (means.kind === "weapon")
    declared.title = { key: "Reaction.with", data: { ...power.title.data, weapon: means.title.data?.name ?? "" } };
  return attack;
}

/** An attack with an ally's help given to one of its targets. One who takes the blow becomes that target. */
export function aided(play: Play, { cast, declared, progress }: Attack, offer: Offer, way: Way): Attack {
  const power = meansIn(play, offer, way.power);
  const { benefit = "guard", amount = 0 } = power.reaction ?? {};
  const price = priceOf(play.fighter(offer.who), power, way.free);
  const aid = { by: offer.who, name: power.name, benefit, amount, price };
  const guards = benefit === "guard";
  const fates = progress.fates.map((fate, index) =>
    index === offer.target ? { ...fate, aid, first: guards ? null : fate.first } : fate,
  );
  if (!guards) return { cast, declared, progress: { ...progress, fates } };
  const joined = cast.includes(offer.who) ? cast : [...cast, offer.who];
  const place = joined.indexOf(offer.who);
  const aims = declared.aims.map((aim, index) => (index === offer.target ? { ...aim, place } : aim));
  return { cast: joined, declared: { ...declared, aims }, progress: { ...progress, fates } };
}

/** An attack as it stands, and the reactions that are chosen in answer to it or to a move. */
export class Reacting {
  /** Those that attack, in the order in which they were chosen. */
  readonly blows: Attack[] = [];
  readonly #chosen: { who: string; power: string }[] = [];

  constructor(
    readonly play: Play,
    public attack: Attack | null,
  ) {}

  /** The powers that someone has chosen here. */
  promisedBy(who: string): string[] {
    return this.#chosen.flatMap((one) => (one.who === who ? one.power : []));
  }

  /** Gives the offer as it is once answered. Without a way, it is declined. */
  reply(offer: Offer, way: Way | undefined): Offer {
    if (!way) return { ...offer, reply: "declined" };
    const { play, attack } = this;
    this.#chosen.push({ who: offer.who, power: way.power });
    if (way.means) this.blows.push(declareReaction(play, offer, way));
    else if (attack) {
      const ally = attack.cast[attack.declared.aims[offer.target]?.place ?? -1] ?? "";
      const { title, reaction } = meansIn(play, offer, way.power);
      const guards = reaction?.benefit === "guard";
      play.note?.(offer.who, {
        key: guards ? "Reaction.guards" : "Reaction.helps",
        data: title.data,
        rule: "reactions",
      });
      play.note?.(ally, { key: guards ? "Reaction.guarded" : "Reaction.helped", data: title.data, tone: "good" });
      this.attack = aided(play, attack, offer, way);
    }
    return { ...offer, ways: [way], reply: "taken" };
  }
}
