import { clamp, closest, followPointer, h, iconButton } from "../dom.ts";
import { t } from "../text.ts";
import type { WindowPosition } from "./application-options.ts";
import type { ApplicationV2 } from "./application.ts";

export type WindowFrame = ReturnType<typeof buildFrame>;

/** Fills `element` with a window's header, menu and content area. */
export function buildFrame(app: ApplicationV2, element: HTMLElement) {
  const { contentTag, contentClasses, resizable, minimizable } = app.options.window;
  const icon = h("i", { class: "window-icon hidden", inert: true });
  const title = h("h1", { class: "window-title" });
  const controls = iconButton(
    "ellipsis-vertical",
    t("controls"),
    { "data-action": "toggleControls" },
    "header-control",
  );
  const close = iconButton("xmark", t("close"), { "data-action": "close" }, "header-control");
  const header = h("header", { class: "window-header" }, icon, title, controls, close);
  const controlsDropdown = h("menu", { class: "controls-dropdown" });
  const content = document.createElement(contentTag);
  content.classList.add("window-content", ...contentClasses);
  const resize = resizable ? h("div", { class: "window-resize-handle" }) : undefined;
  element.append(header, controlsDropdown, content, ...(resize ? [resize] : []));

  element.addEventListener("pointerdown", () => app.bringToFront(), { capture: true });
  header.addEventListener("pointerdown", (event) => {
    if (closest(event, "button")) return;
    const { left = 0, top = 0 } = app.position;
    followPointer(event, (dx, dy) => app.setPosition({ left: left + dx, top: top + dy }));
  });
  header.addEventListener("dblclick", (event) => {
    if (minimizable && !closest(event, "button")) void (app.minimized ? app.maximize() : app.minimize());
  });
  resize?.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    const { offsetWidth, offsetHeight } = element;
    followPointer(event, (dx, dy) => app.setPosition({ width: offsetWidth + dx, height: offsetHeight + dy }));
  });
  return { header, icon, title, controls, close, controlsDropdown, content, resize };
}

const length = (value: number | "auto" | undefined) => (typeof value === "number" ? `${value}px` : "");

/** Sizes the element, then keeps it on screen. A window without a place yet is centred. */
export function fitOnScreen(element: HTMLElement, position: WindowPosition): WindowPosition {
  element.style.width = length(position.width);
  element.style.height = length(position.height);
  const spareX = innerWidth - element.offsetWidth;
  const spareY = innerHeight - element.offsetHeight;
  return {
    ...position,
    left: clamp(position.left ?? spareX / 2, 0, spareX),
    top: clamp(position.top ?? spareY / 2, 0, spareY),
  };
}

export function applyPosition(element: HTMLElement, { left, top, width, height }: WindowPosition): void {
  Object.assign(element.style, { left: length(left), top: length(top), width: length(width), height: length(height) });
}
