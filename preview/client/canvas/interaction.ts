import type { Actor } from "../documents/actor.ts";
import { clearPath, type TokenWaypoint } from "../documents/token-path.ts";
import { game } from "../game.ts";
import type { Point } from "../grid/base-grid.ts";
import { Hooks } from "../hooks.ts";
import { closest, followPointer } from "../ui/dom.ts";
import { hasFocus } from "../ui/keyboard.ts";
import { t } from "../ui/text.ts";
import { ui } from "../ui/ui.ts";
import { DragDrop } from "../ui/ux/drag-drop.ts";
import { TextEditor } from "../ui/ux/text-editor.ts";
import { fromUuid } from "../uuid.ts";
import { board, canvas, tokenLayer } from "./canvas.ts";
import { forgetMoves, moveByHand, undoMove } from "./moves.ts";
import type { Token } from "./token.ts";
import { useTool } from "./tools.ts";

const DRAG_THRESHOLD = 4;
const DOUBLE_CLICK_MS = 300;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function tokenAt(event: Event): Token | undefined {
  return tokenLayer.get(closest(event, "[data-token-id]")?.dataset.tokenId ?? "");
}

function destination({ document }: Token, dx: number, dy: number, snapped: boolean) {
  const loose = { x: document.x + dx, y: document.y + dy };
  const { x, y } = snapped ? document.getSnappedPosition(loose) : loose;
  return {
    x: Math.round(x),
    y: Math.round(y),
    action: document.movementAction,
    snapped,
    explicit: true,
    checkpoint: true,
  };
}

function plannedPath(token: Token, to: Partial<TokenWaypoint>): TokenWaypoint[] {
  const { x, y, elevation, width, height, movementAction: action } = token.document;
  return token.createTerrainMovementPath(clearPath(token.document, [{ x, y, elevation, width, height, action }, to]));
}

function dragToken(token: Token, start: PointerEvent): void {
  let to: ReturnType<typeof destination> | undefined;
  const move = (dx: number, dy: number, event: PointerEvent) => {
    if (!to && Math.hypot(dx, dy) < DRAG_THRESHOLD) return;
    const next = destination(token, dx / canvas.view.scale, dy / canvas.view.scale, !event.shiftKey);
    if (next.x === to?.x && next.y === to.y) return;
    to = next;
    token.element.classList.add("dragged");
    token.showAt(to);
    token.ruler.refresh(plannedPath(token, to));
  };
  const finish = () => {
    dragging.abort();
    token.ruler.clear();
    token.element.classList.remove("dragged");
    token.refresh();
  };
  const dragging = followPointer(start, move, () => {
    if (to && (to.x !== token.x || to.y !== token.y))
      void moveByHand([[token.document, to]], "dragging").finally(finish);
    else if (to) finish();
  });
  window.addEventListener("keydown", (event) => event.key === "Escape" && finish(), { signal: dragging.signal });
}

function panBoard(start: PointerEvent): void {
  const { x, y, scale } = canvas.view;
  followPointer(start, (dx, dy) => canvas.pan({ x: x - dx / scale, y: y - dy / scale }));
}

let lastRightClick: { token: Token; time: number } | undefined;

function onRightClick(token: Token, event: PointerEvent): void {
  const isDouble = lastRightClick?.token === token && event.timeStamp - lastRightClick.time < DOUBLE_CLICK_MS;
  lastRightClick = isDouble ? undefined : { token, time: event.timeStamp };
  if (isDouble) return token.setTarget(!token.isTargeted, { releaseOthers: !event.shiftKey });
  if (token.isOwner) token.control({ releaseOthers: !token.controlled });
  tokenLayer.hud.bind(token);
}

function onPointerDown(event: PointerEvent): void {
  if (useTool(event)) return;
  const token = tokenAt(event);
  tokenLayer.hud.close();
  if (!token) {
    if (event.button === 0 && game.user.isGM) tokenLayer.releaseAll();
    panBoard(event);
  } else if (event.button === 2) onRightClick(token, event);
  else if (event.shiftKey && token.controlled) token.release();
  else if (token.isOwner && token.control({ releaseOthers: !event.shiftKey })) dragToken(token, event);
}

function onKeyDown(event: KeyboardEvent): void {
  if (!canvas.ready || hasFocus()) return;
  if (event.ctrlKey || event.metaKey) return void (event.key === "z" && undoMove());
  const { hover, controlled } = tokenLayer;
  if (event.code === "KeyT") hover?.setTarget(!hover.isTargeted, { releaseOthers: !event.shiftKey });
  if (event.target !== document.body) return;
  const step = ARROWS[event.key];
  const { sizeX = 0, sizeY = 0 } = canvas.grid ?? {};
  if (step) {
    const to = (token: Token) => destination(token, step.x * sizeX, step.y * sizeY, true);
    void moveByHand(
      controlled.map((token) => [token.document, to(token)]),
      "keyboard",
    );
  }
  if (event.key === "Delete" && game.user.isGM) for (const token of controlled) void token.document.delete();
}

/** An actor from a compendium is imported first, as in Foundry. */
async function onDrop(event: DragEvent): Promise<void> {
  const { scene } = canvas;
  const point = canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY });
  const dropped = TextEditor.getDragEventData(event);
  if (!scene || !Hooks.call("dropCanvasData", canvas, { ...dropped, ...point }, event) || dropped.type !== "Actor")
    return;
  const source = (await fromUuid(String(dropped.uuid))) as Actor | null;
  if (!source?.isOwner || !game.user.can("TOKEN_CREATE")) return void ui.notifications.warn(t("mayNotPlace"));
  const pack = game.packs.get(source.pack ?? "");
  const actor = pack ? await game.actors.importFromCompendium(pack, source.id) : source;
  if (!actor) return;
  const token = await actor.getTokenDocument({ hidden: event.altKey }, { parent: scene });
  const { width, height } = token.getSize();
  const loose = { x: point.x - width / 2, y: point.y - height / 2 };
  const { x, y } = event.shiftKey ? loose : token.getSnappedPosition(loose);
  await scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), x: Math.round(x), y: Math.round(y) }]);
}

export function activateBoard(): void {
  board.addEventListener("pointerdown", onPointerDown);
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  board.addEventListener("pointerover", (event) => (tokenLayer.hover = tokenAt(event) ?? null));
  board.addEventListener("pointerleave", () => (tokenLayer.hover = null));
  board.addEventListener("dblclick", (event) => {
    const actor = tokenAt(event)?.actor;
    if (actor?.visible) void actor.sheet?.render({ force: true });
  });
  board.addEventListener(
    "wheel",
    (event) => canvas.pan({ scale: canvas.view.scale * (event.deltaY < 0 ? 1.1 : 1 / 1.1) }),
    { passive: true },
  );
  window.addEventListener("keydown", onKeyDown);
  Hooks.on("canvasTearDown", forgetMoves);
  window.addEventListener("resize", () => canvas.fit());
  new DragDrop({ callbacks: { drop: onDrop } }).bind(board);
}
