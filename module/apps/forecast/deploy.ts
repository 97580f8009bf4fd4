/** Makes the table what the forecast took it to be. This is the GM's setting up, as placing tokens is, and not a move. */
import type { Place } from "../../fight/field/field.ts";
import type { Ground } from "../../fight/field/ground.ts";
import { fightWith, membersOf, type Counts } from "../../fight/forecast/lineup.ts";
import { addToFight, inWorld, namesFor, setMapless } from "../../flows/roster.ts";
import { isOnMap } from "../../foundry/backstage.ts";
import { teamOf } from "../../table/fight.ts";
import type { Entry, Muster } from "../../table/muster.ts";
import { cornerAt, heightFor } from "../../table/placing.ts";

type Fight = Combat.Implementation;

/** A fight with nobody in it is used rather than left beside the new one. */
async function combatFor({ combat, scene }: Muster): Promise<Fight | undefined> {
  const viewed = ui.combat?.viewed;
  if (combat) return combat;
  if (viewed?.combatants.size === 0 && (!scene || (viewed.scene ?? scene) === scene)) {
    await setMapless(viewed, !scene);
    return viewed;
  }
  const data: object = { scene: scene?.id ?? null, system: { mapless: !scene } };
  const created = await Combat.create(data);
  await created?.activate();
  return created;
}

/** Nothing is lost: a monster that leaves the fight stays on the map, hidden. */
async function dismiss(combat: Fight, { lineup, present }: Muster, counts: Counts): Promise<void> {
  const leaving = lineup.kinds.flatMap((kind, index) => kind.present.slice(counts[index]));
  const rows = combat.combatants.filter(({ actor }) => leaving.includes(actor?.uuid ?? ""));
  if (rows.length === 0) return;
  await combat.deleteEmbeddedDocuments(
    "Combatant",
    rows.flatMap(({ id }) => id ?? []),
  );
  for (const id of leaving) {
    const { actor, token, combatant } = present.get(id) ?? {};
    if (combatant && actor?.type === "npc" && isOnMap(token)) await token.update({ hidden: true });
  }
}

function dispositionOf({ actor, team }: Entry) {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  if (teamOf({ actor, token: null }) === team) return actor.prototypeToken.disposition;
  return team === "party" ? FRIENDLY : HOSTILE;
}

async function placeTokens(combat: Fight, entry: Entry, ground: Ground, places: Place[]) {
  const { token: model, most, hidden } = entry;
  const scene = model?.parent;
  if (!scene || !model) return [];
  if (scene.tokens.has(model.id ?? "")) return [model];
  const actor = await inWorld(entry.actor);
  if (!actor) return [];
  const names = namesFor(combat, actor, places.length);
  const tokens = [];
  for (const [index, place] of places.entries()) {
    const spot = { ...cornerAt(ground, place), ...heightFor(model, place.elevation) };
    const token = await actor.getTokenDocument(
      { ...spot, hidden, disposition: dispositionOf(entry) },
      { parent: scene },
    );
    const name = names[index];
    tokens.push({ ...token.toObject(), ...(most > 1 && { name, actorLink: false, delta: { name } }) });
  }
  return (await scene.createEmbeddedDocuments("Token", tokens)) ?? [];
}

function enlist(combat: Fight, tokens: TokenDocument.Implementation[]): Promise<unknown> {
  const rows = tokens.map(({ id, actorId, parent, hidden }) => ({ tokenId: id, actorId, sceneId: parent?.id, hidden }));
  return combat.createEmbeddedDocuments("Combatant", rows);
}

/** Those who were played from where they stand on the map, and have no row in the tracker. */
function standingBy({ lineup, present }: Muster, counts: Counts): TokenDocument.Implementation[] {
  const played = lineup.kinds.flatMap((kind, index) => kind.present.slice(0, counts[index]));
  return played.flatMap((id) => (present.get(id)?.combatant ? [] : (present.get(id)?.token ?? [])));
}

export async function deploy(muster: Muster, counts: Counts): Promise<void> {
  const { lineup, entries } = muster;
  const { ground, places } = fightWith(lineup, counts).field;
  const combat = await combatFor(muster);
  if (!combat) return;
  const standing = standingBy(muster, counts);
  if (standing.length > 0) await enlist(combat, standing);
  for (const [kind, entry] of entries.entries()) {
    const joining = membersOf(lineup, kind, counts[kind] ?? 0).slice(lineup.kinds[kind]?.present.length);
    if (joining.length === 0) continue;
    if (!ground) {
      await addToFight(combat, entry.actor, {
        count: joining.length,
        hidden: entry.hidden,
        disposition: dispositionOf(entry),
      });
      continue;
    }
    const tokens = await placeTokens(
      combat,
      entry,
      ground,
      joining.flatMap((id) => places[id] ?? []),
    );
    await enlist(combat, tokens);
  }
  await dismiss(combat, muster, counts);
}
