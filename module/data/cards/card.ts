import { mayRise, type Defeat } from "../../fight/defeat.ts";
import { VICTOR_CHOICES } from "../../fight/events.ts";
import type { Phrase, Remark } from "../../fight/notes.ts";
import { OCCASIONS, REPLIES, type Offer, type Way } from "../../fight/reactions/offer.ts";
import { actorOf, isHidden, owns } from "../../foundry/lookup.ts";
import { rulesetFrom } from "../../foundry/settings.ts";
import { FORMAT_VERSION } from "../../foundry/system.ts";
import { ownOutlook, whereabouts, type Outlook } from "../../foundry/whereabouts.ts";
import { LIMITS } from "../../rules/limits.ts";
import { RULE_PAGES } from "../../rules/pages.ts";
import type { Ruleset } from "../../rules/rulesets.ts";
import { choice, flag, group, integer, list, optionalChoice, optionalGroup, plain, signed, text } from "../fields.ts";
import { shaped } from "../shapes.ts";
import type { Commit } from "./record.ts";
import { applyRevisions, type Revisions } from "./revisions.ts";

/** Someone named on a card, as they were when it was made. */
export interface CastMember {
  uuid: string;
  name: string;
  img: string;
  npc: boolean;
  hidden: boolean;
  /** The UUIDs of the token that stood for it and of its place in a fight; blank where it had none. */
  token: string;
  combatant: string;
}

/** A step as a card stores it. */
export interface Note extends Remark {
  /** The member's place in the cast. */
  about: number;
  /** Whose dice and modifiers they are, if not of the one that it is about. */
  by?: number;
  /** The member whose numbers the line would give away. */
  secret?: number;
  /** The id of the commit that it goes with, where that can be undone apart from the card. */
  commit?: string;
}

/** One thing that a user changed in a roll. */
export interface Amended {
  /** Their name at the time. */
  user: string;
  /** The place in the cast of whoever the roll belongs to. */
  place: number;
  /** The text key of the roll's name. */
  roll: string;
  change: Phrase;
  /** It gives away none of that creature's numbers. */
  open: boolean;
}

export function castMemberOf(actor: Actor.Implementation, outlook?: Outlook): CastMember {
  const { token, combatant } = whereabouts(actor, outlook);
  return {
    uuid: actor.uuid,
    name: (token ?? actor).name.slice(0, LIMITS.text),
    img: actor.img ?? "",
    npc: actor.type !== "character",
    hidden: isHidden(actor, outlook),
    token: token?.uuid ?? "",
    combatant: combatant?.uuid ?? "",
  };
}

/** Finds each of a cast where its card did, whoever looks. One that it did not place is looked for as `others` says. */
export function outlookOn(cast: CastMember[], others = ownOutlook()): Outlook {
  const picked = cast.flatMap(({ combatant, token }) => [combatant, token]).filter(Boolean);
  return { ...others, picked: [...picked, ...others.picked] };
}

export function modifiersField() {
  return list(
    group({ id: text(), value: signed(), rule: choice(RULE_PAGES, "checks"), enabled: flag(true), label: text() }),
  );
}

export function rolledFields() {
  const faces = () => list(integer(1, { min: 1, max: LIMITS.faces }));
  return { formula: text(), faces: faces(), total: signed(), throws: list(faces()) };
}

const stamp = () => integer(0, { max: Number.MAX_SAFE_INTEGER });

/** What every card holds. The first of the cast is whoever the card is about. */
export interface CardData {
  cast: CastMember[];
  notes: Note[];
  record: Commit[];
  /** When the last commit was made, on its writer's clock. */
  committedAt: number;
  defeats: Defeat[];
  undone: boolean;
}

/** What a commit may carry over from a card. */
export type Vouched = Pick<CardData, "cast" | "notes" | "record" | "defeats">;

export class CardModel
  extends foundry.abstract.TypeDataModel<foundry.data.fields.DataSchema, ChatMessage.Implementation>
  implements CardData
{
  declare cast: CastMember[];
  declare notes: Note[];
  declare record: Commit[];
  declare committedAt: number;
  declare defeats: Defeat[];
  declare undone: boolean;
  /** The id of the user who played it, once a GM has become its author. */
  declare roller: string;
  /** It was meant for everyone, and is whispered only because whoever it is about was hidden. */
  declare veiled: boolean;
  /** The GM let it be answered although its fight is over. */
  declare reopened: boolean;
  declare amendments: Amended[];
  declare revised: Revisions;
  /** The ruleset that it began under, and the switches that were on. */
  declare rules: string;
  /** The id of the suggested turn that it is part of, whose cards are undone together. */
  declare turn: string;
  /** The reactions that it set off. Read `liveOffers`. */
  declare offers: Offer[];
  /** Where it is a reaction or offers one: the id of the card, or the suggested turn, that it is undone with. */
  declare cause: string;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      format: integer(FORMAT_VERSION),
      cast: list(
        group({
          uuid: text(),
          name: text(),
          img: text(),
          npc: flag(),
          hidden: flag(),
          token: text(),
          combatant: text(),
        }),
      ),
      roller: text(),
      veiled: flag(),
      rules: text(),
      turn: text(),
      cause: text(),
      offers: list(
        group({
          who: text(),
          foe: text(),
          occasion: choice(OCCASIONS, "after"),
          target: integer(),
          round: integer(),
          ways: list(shaped<Way>()),
          reply: optionalChoice(REPLIES),
        }),
      ),
      notes: list(plain()),
      record: list(
        group({
          id: text(),
          at: stamp(),
          prelude: flag(),
          correction: flag(),
          rewrites: list(plain()),
          replaced: plain(),
          parts: list(
            group({
              actor: text(),
              after: text(),
              lasting: list(plain()),
              changes: list(plain()),
              events: list(plain()),
              moment: optionalGroup({ combat: text(), round: integer() }),
              journal: plain(),
            }),
          ),
        }),
      ),
      committedAt: stamp(),
      defeats: list(
        group({
          fallen: text(),
          victor: text(),
          choice: optionalChoice(VICTOR_CHOICES),
          tried: flag(),
          commits: list(text()),
        }),
      ),
      undone: flag(),
      reopened: flag(),
      amendments: list(group({ user: text(), place: integer(), roll: text(), change: plain(), open: flag() })),
      revised: plain(),
    };
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    applyRevisions(this);
  }

  /** The actor at a place in the cast, or null if it has been deleted. */
  actor(place = 0): Actor.Implementation | null {
    return actorOf(this.cast[place]?.uuid ?? "");
  }

  /** A card finishes under the rules that it began with. One from before those were kept follows the world's. */
  get ruleset(): Ruleset {
    return rulesetFrom(this.rules);
  }

  /** The commits that tell what it did. One that was undone before causes were kept tells nothing. */
  get played(): Commit[] {
    return this.trustedRecord.filter(({ correction, at }) => !correction && !(this.undone && !at));
  }

  /** The user who played the card. Null where a GM wrote it and it names no other. */
  get playedBy(): User.Implementation | null {
    const { author } = this.parent;
    return author?.isGM ? (game.users.get(this.roller) ?? null) : author;
  }

  /** A card's author can edit it, so it is believed only about actors that its author could change anyway. */
  speaksFor(uuid: string): boolean {
    return owns(this.parent.author, actorOf(uuid));
  }

  get trustedRecord(): Commit[] {
    if (this.parent.author?.isGM) return this.record;
    const ownChange = ({ kind }: { kind: string }) => kind !== "band" && kind !== "time";
    return this.record.map(({ parts, ...commit }) => ({
      ...commit,
      rewrites: [],
      replaced: {},
      parts: parts
        .filter(({ actor }) => this.speaksFor(actor))
        .map((part) => ({ ...part, lasting: [], changes: part.changes.filter(ownChange) })),
    }));
  }

  get vouched(): Vouched {
    const defeats = this.defeats.filter(
      ({ fallen, victor }) => this.speaksFor(fallen) && (!victor || this.speaksFor(victor)),
    );
    return { cast: this.cast, notes: this.notes, record: this.trustedRecord, defeats };
  }

  /** The actors from whom it still wants a roll or an answer. */
  get asked(): string[] {
    return [];
  }

  /** The id of the fight that it was played in, if any. */
  get fight(): string {
    return this.cast.find(({ combatant }) => combatant)?.combatant.split(".")[1] ?? "";
  }

  /** Its fight ended while it waited. What to do with the fallen is often chosen after a fight, so that never lapses. */
  get lapsed(): boolean {
    return (
      !this.undone && !this.reopened && this.fight !== "" && !game.combats.has(this.fight) && this.asked.length > 0
    );
  }

  /** Only a GM makes offers. One that holds no dice up lapses after the round that follows its own, as if declined. */
  get liveOffers(): Offer[] {
    if (this.offers.length === 0 || this.undone || !this.parent.author?.isGM) return [];
    const now = this.fight ? (game.combats.get(this.fight)?.round ?? Infinity) : 0;
    const hasLapsed = ({ occasion, round }: Offer) => (occasion === "before" ? this.lapsed : now > round + 1);
    return this.offers.map((offer) => (!offer.reply && hasLapsed(offer) ? { ...offer, reply: "declined" } : offer));
  }

  /** The actors whose owners must see the card even when it is whispered, because it waits for them. */
  get awaited(): string[] {
    if (this.undone) return [];
    const choosing = this.defeats.flatMap((defeat) =>
      mayRise(defeat) ? defeat.fallen : defeat.choice ? [] : defeat.victor,
    );
    const reacting = this.liveOffers.flatMap(({ who, reply }) => (reply ? [] : who));
    return [...(this.lapsed ? [] : this.asked), ...choosing, ...reacting];
  }
}

export function cardOf(message: ChatMessage.Implementation | undefined): CardModel | null {
  const system: unknown = message?.system;
  return system instanceof CardModel ? system : null;
}
