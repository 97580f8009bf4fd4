import { AttackCard } from "../../data/cards/attack.ts";
import type { CardModel, CastMember, Note } from "../../data/cards/card.ts";
import { OpposedCard } from "../../data/cards/check.ts";
import { MoveCard } from "../../data/cards/move.ts";
import type { Change } from "../../data/cards/record.ts";
import { isGeneral } from "../../data/cards/report.ts";
import { RequestCard } from "../../data/cards/request.ts";
import { mayRise, type Defeat } from "../../fight/defeat.ts";
import { actorOf, owns } from "../../foundry/lookup.ts";
import { isAddressed } from "../../foundry/visibility.ts";
import { isHiddenNow } from "../../table/hiding.ts";
import { knownOf, nobodyKnown, type Known } from "../secrets.ts";

/** One of a card's cast, and all that the viewer is told about them. */
export interface Seen extends Known {
  place: number;
  /** The viewer sees the dice that it rolled. */
  rolls: boolean;
  /** The viewer sees what became of it. */
  outcome: boolean;
  /** The viewer may answer what the card asks of it. */
  answers: boolean;
  /** The viewer chooses for whoever acts, where the choice is about this one. */
  strikable: boolean;
  notes: Note[];
  changes: Change[];
}

/** All that one viewer may see of a card, and answer on it. */
export interface Sight {
  /** The card is in the viewer's log. */
  shown: boolean;
  /** The card was meant for the viewer. Others get only the part of a creature that they play. */
  readable: boolean;
  /** The viewer played it. */
  played: boolean;
  /** The viewer may know what was used or tried. */
  titled: boolean;
  /** Whoever the card is about, if anyone. */
  subject: Seen | null;
  /** The name above the card. */
  sender: string;
  cast: Seen[];
  defeats: (Defeat & { index: number; name: string; decides: boolean; rises: boolean })[];
}

/** A request is to its whole cast, time passes for all, and plain damage comes from no one. */
function hasSubject(card: CardModel): boolean {
  return !(card instanceof RequestCard) && !isGeneral(card) && !(card instanceof AttackCard && !card.declared.check);
}

/** Whether the card asks, or has asked, the creature at a place for a roll or a defence. */
function asks(card: CardModel, place: number): boolean {
  if (card instanceof AttackCard) return card.declared.aims.some((aim) => aim.place === place);
  return (
    card instanceof RequestCard ||
    (card instanceof OpposedCard && place === 1) ||
    (card instanceof MoveCard && place === 0)
  );
}

/** Changes that are not to the creature itself, and so give its player no claim to a card. */
const AROUND_IT: Change["kind"][] = ["turn", "ticked", "band", "time"];

function changesOf({ undone, record }: CardModel, uuid: string): Change[] {
  const parts = undone
    ? []
    : record.flatMap((commit) => (commit.correction ? [] : commit.parts)).filter(({ actor }) => actor === uuid);
  return parts.flatMap(({ lasting, changes }) => [...lasting.filter(({ to }) => to === null), ...changes]);
}

/** A GM owns every creature, but plays only those that no player does. */
export function plays(viewer: User.Stored, actor: Actor.Implementation | null): boolean {
  return actor !== null && owns(viewer, actor) && !(viewer.isGM && actor.hasPlayerOwner);
}

/** On a card that was not meant for them, a GM answers only for a creature whose players are all away. */
function standsIn(viewer: User.Stored, actor: Actor.Implementation | null): boolean {
  return viewer.isGM && !game.users.some((user) => user.active && !user.isGM && owns(user, actor));
}

/**
 * What a viewer may see of a card and answer on it. It goes by the visibility that was chosen and by who is hidden now,
 * never by who wrote the card last.
 */
export function sightOf(card: CardModel, viewer: User.Stored = game.user): Sight {
  const { parent: message, playedBy, awaited } = card;
  // Time passes on every map, and so for NPCs that the players have yet to meet.
  const unmet = ({ npc, uuid }: CastMember) =>
    npc && isGeneral(card) && !viewer.isGM && !actorOf(uuid)?.testUserPermission(viewer, "OBSERVER");
  const known = card.cast.map((member) => (unmet(member) ? nobodyKnown() : knownOf(member, viewer)));
  const about = hasSubject(card) ? known[0] : undefined;
  const rolled = playedBy === viewer;
  const meant = isAddressed(message, viewer) || ((card.veiled || rolled) && !message.blind);
  const readable = meant && !(about?.masked && !card.actor()?.hasPlayerOwner);

  // No player can choose what is done to one who is hidden, so a GM does, whoever the card was meant for.
  const hiddenFromPlayers = (place: number) => viewer.isGM && card.cast.slice(place, place + 1).some(isHiddenNow);

  const seenNote = ({ roll, modifiers, ...note }: Note): Note[] => {
    const whose = note.by ?? note.about;
    const others = !readable && whose !== note.about;
    if (others || (note.secret !== undefined && !known[note.secret]?.numbers)) return [];
    return [known[whose]?.numbers ? { ...note, roll, modifiers } : note];
  };

  const cast = card.cast.map(({ uuid }, place): Seen => {
    const [actor, member] = [card.actor(place), known[place] ?? nobodyKnown()];
    const [own, asked] = [plays(viewer, actor), asks(card, place)];
    const told = readable && !member.masked;
    // Whoever rolls blind has chosen not to know, and a GM's "only me" is kept from the other GMs too.
    const touched = own && (asked || !(rolled || (viewer.isGM && playedBy?.isGM)));
    const rolls = told || (own && asked && !message.blind);
    const changes = told || touched ? changesOf(card, uuid) : [];
    return {
      ...member,
      place,
      rolls,
      outcome: told || (own && asked),
      answers: readable ? owns(viewer, actor) : asked && (own || (awaited.includes(uuid) && standsIn(viewer, actor))),
      strikable: readable ? told && owns(viewer, card.actor()) : hiddenFromPlayers(place),
      notes: rolls ? card.notes.filter((note) => note.about === place).flatMap(seenNote) : [],
      changes: readable && !isGeneral(card) ? changes : changes.filter(({ kind }) => !AROUND_IT.includes(kind)),
    };
  });

  const defeats = (card.undone ? [] : card.defeats).flatMap((defeat, index) => {
    const fallen = cast.find((_, place) => card.cast[place]?.uuid === defeat.fallen);
    if (!fallen || fallen.masked) return [];
    const speaksFor = (uuid: string) => {
      const actor = actorOf(uuid);
      return readable ? owns(viewer, actor) : plays(viewer, actor) || standsIn(viewer, actor);
    };
    const decides = !defeat.choice && (speaksFor(defeat.victor) || hiddenFromPlayers(fallen.place));
    const rises = mayRise(defeat) && speaksFor(defeat.fallen);
    const told = readable || decides || rises || fallen.changes.length > 0;
    return told ? [{ ...defeat, index, name: fallen.name, decides, rises }] : [];
  });

  const asked = cast.some(({ answers }) => answers);
  const subject = (about && cast[0]) ?? null;
  return {
    shown: readable || rolled || asked || defeats.length > 0 || cast.some(({ changes }) => changes.length > 0),
    readable,
    played: rolled,
    titled: !about?.masked && (readable || rolled || asked),
    subject,
    sender: subject?.name ?? (message.speaker.alias || ((playedBy ?? message.author)?.name ?? "")),
    cast,
    defeats,
  };
}
