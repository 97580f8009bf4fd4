import type { Data } from "../../shared/objects.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import type { Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { find, h } from "../ui/dom.ts";
import { coalesce, onDocumentChange } from "../ui/redraw.ts";
import { t } from "../ui/text.ts";
import { board, canvas, tokenLayer } from "./canvas.ts";
import { activateBoard } from "./interaction.ts";
import { toolbar } from "./tools.ts";

const GEOMETRY = ["grid", "width", "height", "padding"];

const isViewed = (document: ClientDocument) => document.parent !== null && document.parent === canvas.scene;

/** The token that a document lies in. A change to any other document may show on every token. */
function tokenAround(document: ClientDocument | null): ClientDocument | null {
  return !document || document.documentName === "Token" ? document : tokenAround(document.parent);
}

function followDocuments(): void {
  const changed = new Set<ClientDocument | null>();
  const refresh = coalesce(() => {
    const stale = tokenLayer.placeables.filter(({ document }) => changed.has(null) || changed.has(document));
    changed.clear();
    for (const token of stale) if (!token.element.matches(".dragged")) token.refresh();
    tokenLayer.hud.render();
  });
  Hooks.on("createToken", (token: TokenDocument) => isViewed(token) && tokenLayer.add(token));
  Hooks.on("deleteToken", (token: TokenDocument) => isViewed(token) && tokenLayer.remove(token.id));
  Hooks.on("createScene", (scene: Scene) => scene.active && canvas.draw(scene));
  Hooks.on("deleteScene", (scene: Scene) => scene === canvas.scene && canvas.draw(null));
  Hooks.on("updateScene", (scene: Scene, changes: Data) => {
    const reshaped = scene === canvas.scene && [...GEOMETRY, "tokens"].some((key) => key in changes);
    if (changes.active || reshaped) void canvas.draw(scene);
    else if (scene === canvas.scene) canvas.drawArt();
  });
  for (const hook of ["targetToken", "canvasPan", "canvasReady"]) Hooks.on(hook, () => tokenLayer.hud.render());
  onDocumentChange(["Region", "Wall"], (document) => isViewed(document) && canvas.drawArt());
  onDocumentChange(["Token", "Actor", "ActorDelta", "Item", "ActiveEffect", "Combat", "Combatant"], (document) => {
    changed.add(tokenAround(document.parent));
    refresh();
  });
}

export async function startCanvas(): Promise<void> {
  canvas.initialized = !game.settings.get("core", "noCanvas");
  board.classList.add("blank");
  board.dataset.blank = t(canvas.initialized ? "noScene" : "noCanvas");
  board.append(h("p", { class: "map-help" }, t("mapHelp")));
  find(document, "#board").replaceWith(board, tokenLayer.hud.element);
  if (!canvas.initialized) return;
  if (game.user.isGM) board.append(toolbar());
  activateBoard();
  followDocuments();
  await canvas.draw(game.scenes.contents.find(({ active }) => active) ?? null);
}
