import { afterUpdate, creature, isCreature } from "../data/creature.ts";
import { effectChanges } from "../foundry/effects.ts";
import { notify } from "../foundry/i18n.ts";
import { depthFor, type Solid } from "../foundry/token-depth.ts";
import { placeAt } from "../foundry/tokens.ts";
import { metresPerSquare } from "../foundry/units.ts";
import { tokenFootprint } from "../rules/size.ts";

type Token = TokenDocument.Implementation;

/** What a placed token and a prototype have in common. */
interface Shape extends Solid {
  texture?: { scaleX?: number | null; scaleY?: number | null };
}

interface Fitting {
  scene?: Token["parent"];
  /** Whether to forget a depth that was set by hand. */
  anew?: boolean;
}

const SIZE_PATHS = ["system.size", "system.sizeShift", "system.space", "system.autoSize"];

/** Marks our own writes, so that they are not taken for someone's choice of size. */
const BY_SYNC = { escalaSize: true };

function follows(actor: Actor.Implementation | null): actor is Actor.Implementation {
  return isCreature(actor) && creature(actor).autoSize;
}

function footprint(actor: Actor.Implementation, scene: Token["parent"] = null) {
  return tokenFootprint(creature(actor).body.space, metresPerSquare(scene));
}

function isSquare({ width, height }: Shape, squares: number): boolean {
  return width === squares && height === squares;
}

/** Art is scaled only on the way into half a square and out of it; any other scale is its owner's, as is a mirror. */
function art({ width, texture }: Shape, artScale: number) {
  const [x, y] = [texture?.scaleX ?? 1, texture?.scaleY ?? 1];
  const shrunk = (width ?? 1) < 1 && Math.abs(x) < 1;
  if (artScale === 1 && !shrunk) return {};
  return { texture: { scaleX: Math.sign(x) * artScale, scaleY: Math.sign(y) * artScale } };
}

/** What must change for a token or prototype to have an actor's size: nothing, if it has. */
function resizing(shape: Shape, actor: Actor.Implementation, { scene = null, anew = false }: Fitting = {}): object {
  const { squares, artScale } = footprint(actor, scene);
  const sides = { width: squares, height: squares, ...depthFor(shape, squares, anew) };
  return foundry.utils.diffObject(shape, { ...sides, ...art(shape, artScale) });
}

/** The squares between a token's corner and its middle square, or the first of its middle ones. */
const toMiddle = (squares: number) => Math.floor((Math.ceil(squares) - 1) / 2);

/** On a grid its middle square stays put, so that any run of sizes that comes back ends where it began. */
function cornerAfter(token: Token, squares: number): { x: number; y: number } {
  const grid = token.parent?.grid;
  const shift = (now: number) => (grid?.isGridless ? (now - squares) / 2 : toMiddle(now) - toMiddle(squares));
  const x = Math.round(token._source.x + shift(token._source.width) * (grid?.sizeX ?? 0));
  const y = Math.round(token._source.y + shift(token._source.height) * (grid?.sizeY ?? 0));
  if (grid?.isGridless) return { x, y };
  // A pixel back, so that a half-square token in the far corner of a square stays in that square.
  const snapped = token.getSnappedPosition({
    x: Math.max(x - 1, 0),
    y: Math.max(y - 1, 0),
    width: squares,
    height: squares,
  });
  return { x: Math.round(snapped.x), y: Math.round(snapped.y) };
}

async function resizeToken(token: Token, anew: boolean): Promise<void> {
  const { actor, parent, id } = token;
  // Previews of tokens being dragged or configured are on no scene's list.
  if (!follows(actor) || !token.isOwner || parent?.tokens.get(id ?? "") !== token) return;
  const changes: { texture?: object; flags?: object } = resizing(token._source, actor, { scene: parent, anew });
  const { texture, flags, ...sides } = changes;
  const { squares } = footprint(actor, parent);
  if (!foundry.utils.isEmpty(sides))
    await placeAt(token, { ...sides, ...(!isSquare(token._source, squares) && cornerAfter(token, squares)) }, BY_SYNC);
  if (texture ?? flags) await token.update({ ...(texture && { texture }), ...(flags && { flags }) });
}

const syncs = new foundry.utils.Semaphore(1);

/** Gives an actor's prototype and tokens its size. One sync runs at a time, and one with nothing to do writes nothing. */
function syncSize(
  actor: Actor.Implementation | null,
  { tokens, anew = false }: { tokens?: Token[]; anew?: boolean } = {},
): void {
  const sync = async () => {
    if (follows(actor) && !actor.isToken) {
      const prototypeToken = resizing(actor._source.prototypeToken, actor, { anew });
      if (!foundry.utils.isEmpty(prototypeToken)) await actor.update({ prototypeToken });
    }
    await Promise.all((tokens ?? actor?.getDependentTokens() ?? []).map((token) => resizeToken(token, anew)));
  };
  syncs.add(sync).catch(console.error);
}

function sayKept({ name }: Actor.Implementation): void {
  notify("info", "TokenSize.kept", { name });
}

/** A token of another size than its creature's got it by hand, which turns the creature's switch off. */
async function keepIfCustom(token: Token): Promise<void> {
  const { actor } = token;
  if (!follows(actor) || isSquare(token._source, footprint(actor, token.parent).squares)) return;
  if (await actor.update({ system: { autoSize: false } })) sayKept(actor);
}

function sizeNewActor(actor: Actor.Implementation, data: object): void {
  if (!follows(actor)) return;
  const { prototypeToken } = actor._source;
  const custom = !isSquare(prototypeToken, 1) && !isSquare(prototypeToken, footprint(actor).squares);
  const anew = !foundry.utils.hasProperty(foundry.utils.expandObject(data), "prototypeToken.depth");
  actor.updateSource(
    custom ? { system: { autoSize: false } } : { prototypeToken: resizing(prototypeToken, actor, { anew }) },
  );
}

/** The prototype changes in the same write as the size does, unless that write gives it a size of its own. */
function sizePrototype(actor: Actor.Implementation, changes: object): void {
  const touches = (path: string) => foundry.utils.hasProperty(changes, path);
  if (actor.isToken || ![...SIZE_PATHS, "prototypeToken.width", "prototypeToken.height"].some(touches)) return;
  const next = afterUpdate(actor, changes);
  if (!follows(next)) return;
  const [before, after] = [actor._source.prototypeToken, next._source.prototypeToken];
  const custom =
    (after.width !== before.width || after.height !== before.height) && !isSquare(after, footprint(next).squares);
  foundry.utils.mergeObject(
    changes,
    custom ? { system: { autoSize: false } } : { prototypeToken: resizing(after, next) },
  );
  if (custom) sayKept(actor);
}

function sizeNewToken(token: Token, data: object): void {
  const { actor, parent, _source: source } = token;
  if (!follows(actor)) return;
  const usual = [1, actor.prototypeToken.width ?? 1, footprint(actor).squares];
  if (usual.some((squares) => isSquare(source, squares)))
    token.updateSource(resizing(source, actor, { scene: parent, anew: !("depth" in data) }));
}

function changesSize(effect: ActiveEffect.Implementation): boolean {
  return effectChanges(effect).some(({ key }) => SIZE_PATHS.includes(key));
}

function onEffect(effect: ActiveEffect.Implementation, rewritten = false): void {
  const holder = effect.parent instanceof Item ? effect.parent.actor : effect.parent;
  if (holder instanceof Actor && (rewritten || changesSize(effect))) syncSize(holder);
}

function onItem({ actor, effects }: Item.Implementation): void {
  if (effects.some(changesSize)) syncSize(actor);
}

/** Every client hears of a change; only the one that made it acts. */
export function watchTokenSize(): void {
  const mine = (userId: string) => userId === game.user.id;
  const has = (changed: object, ...paths: string[]) => paths.some((path) => foundry.utils.hasProperty(changed, path));

  Hooks.on("preCreateActor", sizeNewActor);
  Hooks.on("preUpdateActor", sizePrototype);
  Hooks.on("preCreateToken", sizeNewToken);
  Hooks.on("createToken", (token, _options, userId) => {
    if (mine(userId)) void keepIfCustom(token);
  });
  Hooks.on("updateToken", (token, changed, options, userId) => {
    if (!mine(userId) || "escalaSize" in options) return;
    if (has(changed, "width", "height")) void keepIfCustom(token);
    else if (has(changed, "actorId", "actorLink")) syncSize(null, { tokens: [token] });
  });
  Hooks.on("updateActor", (actor, changed, _options, userId) => {
    if (mine(userId) && has(changed, ...SIZE_PATHS)) syncSize(actor, { anew: has(changed, "system.autoSize") });
  });
  Hooks.on("updateScene", (scene, changed, _options, userId) => {
    if (mine(userId) && has(changed, "grid.distance", "grid.units")) syncSize(null, { tokens: scene.tokens.contents });
  });
  Hooks.on("createActiveEffect", (effect, _options, userId) => {
    if (mine(userId)) onEffect(effect);
  });
  Hooks.on("deleteActiveEffect", (effect, _options, userId) => {
    if (mine(userId)) onEffect(effect);
  });
  Hooks.on("updateActiveEffect", (effect, changed, _options, userId) => {
    if (mine(userId)) onEffect(effect, has(changed, "changes", "system.changes"));
  });
  Hooks.on("createItem", (item, _options, userId) => {
    if (mine(userId)) onItem(item);
  });
  Hooks.on("deleteItem", (item, _options, userId) => {
    if (mine(userId)) onItem(item);
  });
  Hooks.on("updateItem", (item, _changed, _options, userId) => {
    if (mine(userId)) onItem(item);
  });
  // How far a step of growth goes depends on a switch.
  Hooks.on("escala.rulesChanged", () => {
    if (!game.user.isActiveGM) return;
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    const grown = (actor: Actor.Implementation | null) => isCreature(actor) && creature(actor).sizeShift !== 0;
    for (const actor of new Set([...game.actors, ...tokens.map((token) => token.actor)]))
      if (grown(actor)) syncSize(actor);
  });
}
