import { CONFIG } from "../config.ts";
import { game } from "../game.ts";
import { clamp, h, iconButton } from "../ui/dom.ts";
import { createSelectInput } from "../ui/handlebars/inputs.ts";
import { localizeLabel, t } from "../ui/text.ts";
import type { TokenLayer } from "./canvas.ts";
import type { Token } from "./token.ts";

function button(
  action: string,
  glyph: string,
  label: string,
  pressed: boolean | null,
  run: () => unknown,
): HTMLElement {
  const element = iconButton(glyph, label, {
    "data-action": action,
    "aria-pressed": pressed === null ? null : String(pressed),
  });
  element.addEventListener("click", () => void run());
  return element;
}

/** Every selected token joins or leaves, one after the other, so that only one encounter is created. */
async function toggleCombat(token: Token, layer: TokenLayer): Promise<void> {
  const active = !token.inCombat;
  for (const { document } of new Set([token, ...layer.controlled])) await document.toggleCombatant({ active });
}

function elevationInput({ document }: Token): HTMLElement {
  const label = { "aria-label": t("elevation"), "data-tooltip-text": t("elevation") };
  const input = h("input", { type: "number", name: "elevation", step: "any", value: document.elevation, ...label });
  input.addEventListener("change", () => void document.update({ elevation: Number(input.value) }));
  return input;
}

function movementSelect({ document }: Token): HTMLElement {
  const actions = Object.entries(CONFIG.Token.movement.actions).filter(
    ([, action]) => action.canSelect?.(document) ?? true,
  );
  const options = actions
    .toSorted(([, a], [, b]) => (a.order ?? 0) - (b.order ?? 0))
    .map(([value, { label }]) => ({ value, label }));
  const config = {
    name: "movementAction",
    value: document._source.movementAction,
    aria: { label: t("movementAction") },
  };
  const select = createSelectInput({ ...config, options, blank: t("automatic"), localize: true }) as HTMLSelectElement;
  select.addEventListener("change", () => void document.update({ movementAction: select.value || null }));
  return select;
}

function statusPalette({ actor }: Token): HTMLElement | null {
  if (!actor) return null;
  const statuses = [...CONFIG.statusEffects]
    .filter(({ hud }) => hud !== false)
    .map(({ id, name, img }) => {
      const label = localizeLabel(name);
      const attributes = {
        "data-status-id": id,
        "aria-label": label,
        "data-tooltip-text": label,
        "aria-pressed": String(actor.statuses.has(id)),
      };
      const element = h(
        "button",
        { type: "button", class: "effect-control", ...attributes },
        h("img", { src: img, alt: "" }),
      );
      element.addEventListener("click", () => void actor.toggleStatusEffect(id));
      return element;
    });
  return h("div", { class: "status-effects", role: "group", "aria-label": t("statuses") }, ...statuses);
}

function controls(token: Token, layer: TokenLayer): (HTMLElement | false)[] {
  const { document, isOwner } = token;
  const target = () => token.setTarget(!token.isTargeted, { releaseOthers: false });
  const hide = () => document.update({ hidden: !document.hidden });
  return [
    button("target", "bullseye", t("target"), token.isTargeted, target),
    isOwner && button("combat", "hand-fist", t("toggleCombat"), token.inCombat, () => toggleCombat(token, layer)),
    game.user.isGM && button("visibility", "eye-slash", t("hidden"), document.hidden, hide),
    isOwner && button("config", "gear", t("configure"), null, () => document.sheet?.render({ force: true })),
    isOwner && elevationInput(token),
  ];
}

export class TokenHUD {
  readonly element = h("div", { id: "token-hud", hidden: true });
  readonly #layer: TokenLayer;
  readonly #board: HTMLElement;
  object: Token | null = null;

  constructor(layer: TokenLayer, board: HTMLElement) {
    this.#layer = layer;
    this.#board = board;
  }

  bind(token: Token | null): void {
    this.object = token;
    this.render();
  }

  close(): void {
    this.bind(null);
  }

  render(): void {
    const { element, object: token } = this;
    element.hidden = !token?.element.isConnected || !token.isVisible;
    if (!token || element.hidden) return element.replaceChildren();
    const owned = token.isOwner ? [movementSelect(token), statusPalette(token)] : [];
    element.replaceChildren(
      h("div", { class: "controls" }, ...controls(token, this.#layer)),
      ...owned.filter((part) => part !== null),
    );
    const box = token.element.getBoundingClientRect();
    const frame = this.#board.getBoundingClientRect();
    const fitsRight = box.right + element.offsetWidth + 8 < frame.right;
    element.style.left = `${fitsRight ? box.right + 8 : box.left - element.offsetWidth - 8}px`;
    element.style.top = `${clamp(box.top, frame.top, frame.bottom - element.offsetHeight)}px`;
  }
}
