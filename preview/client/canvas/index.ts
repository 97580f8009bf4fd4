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

function followDocuments(): void {
  const refresh = coalesce(() => {
    for (const token of tokenLayer.placeables) if (!token.element.matches(".dragged")) token.refresh();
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
  onDocumentChange(["Token", "Actor", "ActorDelta", "Item", "ActiveEffect", "Combat", "Combatant"], refresh);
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
