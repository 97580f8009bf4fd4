import type { Data } from "../../../shared/objects.ts";
import { Hooks } from "../../hooks.ts";
import { deprecated } from "../../strict.ts";
import { closest, h } from "../dom.ts";
import { localizeLabel } from "../text.ts";
import { ui } from "../ui.ts";
import { ContextMenu, type ContextMenuEntry, type ContextMenuOptions } from "../ux/context-menu.ts";
import { FormDataExtended } from "../ux/form-data.ts";
import { BASE_OPTIONS, mergeOptions } from "./application-options.ts";
import type * as App from "./application-options.ts";
import { applyPosition, buildFrame, fitOnScreen, type WindowFrame } from "./window-frame.ts";
import { Semaphore } from "../../utils/misc.ts";

export const instances = new Map<string, ApplicationV2>();

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 } as const;

declare module "../ui.ts" {
  interface Ui {
    activeWindow?: ApplicationV2;
  }
}

export class ApplicationV2 extends EventTarget {
  static BASE_APPLICATION: typeof ApplicationV2 = ApplicationV2;
  static DEFAULT_OPTIONS: Data = BASE_OPTIONS;
  static TABS: Record<string, App.TabsConfiguration> = {};
  static RENDER_STATES = STATES;
  static _appId = 0;
  static _maxZ = 100;

  readonly options: App.Configuration;
  position: App.WindowPosition;
  tabGroups: Record<string, string | null> = {};
  #state: number = STATES.NONE;
  #element: HTMLElement | undefined;
  #frame: WindowFrame | undefined;
  readonly #queue = new Semaphore();

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== this.BASE_APPLICATION) yield* (Object.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }

  get #class() {
    return this.constructor as typeof ApplicationV2;
  }
  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title(): string {
    return localizeLabel(this.options.window.title);
  }
  /** As in Foundry, there is none before the first render or after closing. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }
  get classList(): DOMTokenList | undefined {
    return this.#element?.classList;
  }
  get window(): Partial<WindowFrame> {
    return this.#frame ?? {};
  }
  get state(): number {
    return this.#state;
  }
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }
  get hasFrame(): boolean {
    return this.options.window.frame;
  }
  get minimized(): boolean {
    return this.classList?.contains("minimized") ?? false;
  }
  get form(): HTMLFormElement | null {
    return [this.#element, this.#frame?.content].find((element) => element instanceof HTMLFormElement) ?? null;
  }

  _initializeApplicationOptions(options: Data): App.Configuration {
    const chain = [...(this.constructor as typeof ApplicationV2).inheritanceChain()].toReversed();
    const layers = chain.filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS")).map((cls) => cls.DEFAULT_OPTIONS);
    const merged = [...layers, options].reduce(mergeOptions, {}) as App.Configuration;
    merged.uniqueId = String(++ApplicationV2._appId);
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  render(options: App.RenderOptions | boolean = {}, rest: App.RenderOptions = {}): Promise<this> {
    return this.#enqueue(() =>
      this.#render(typeof options === "boolean" ? { ...rest, force: options } : { ...options }),
    );
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this._tearDown(options);
      this.#state = STATES.CLOSED;
      this._onClose(options);
      this.dispatchEvent(new Event("close"));
      this.#callHooks("close{}");
    });
  }

  /** Renders and closings run one at a time, so awaiting a render inside a render hangs, as in Foundry. */
  async #enqueue(task: () => Promise<void>): Promise<this> {
    await this.#queue.add(task);
    return this;
  }

  async #render(options: App.RenderOptions): Promise<void> {
    const first = (options.isFirstRender = this.#state <= STATES.NONE);
    if ((first && !options.force) || !this.#mayRender(options)) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = STATES.RENDERING;
    try {
      if (first) {
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
      }
      this._replaceHTML(await this._renderHTML(context, options), this.#frame?.content ?? this.element, options);
    } catch (error) {
      if (this.#element) this._tearDown({});
      this.#state = STATES.ERROR;
      throw error;
    }
    if (first) {
      instances.set(this.id, this);
      this._insertElement(this.element);
    }
    if (this.hasFrame) this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (options.position) this.setPosition(options.position);
    if (options.force && this.hasFrame) await this.maximize().then(() => this.bringToFront());
    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.dispatchEvent(new Event("render"));
    this.#callHooks("render{}", this.element, context, options);
    await this._postRender(context, options);
  }

  #mayRender(options: App.RenderOptions): boolean {
    try {
      return this._canRender(options) !== false;
    } catch (error) {
      ui.notifications.warn(error instanceof Error ? error.message : String(error));
      return false;
    }
  }

  #callHooks(pattern: string, ...args: unknown[]): void {
    for (const cls of this.#class.inheritanceChain()) Hooks.callAll(pattern.replace("{}", cls.name), this, ...args);
  }

  _configureRenderOptions(options: App.RenderOptions): void {
    if (options.isFirstRender) {
      options.window = { title: this.title, icon: this.options.window.icon, controls: true, ...options.window };
      options.position = { ...this.position, ...options.position };
    }
    const [group = ""] = Object.keys(this.#class.TABS);
    Object.assign(this.tabGroups, typeof options.tab === "string" ? { [group]: options.tab } : options.tab);
  }

  async _prepareContext(_options: App.RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys(this.#class.TABS);
    return group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {};
  }

  _getTabsConfig(group: string): App.TabsConfiguration | null {
    return this.#class.TABS[group] ?? null;
  }

  _prepareTabs(group: string): Data {
    const { tabs = [], initial = null, labelPrefix } = this._getTabsConfig(group) ?? {};
    const current = (this.tabGroups[group] ??= initial);
    const entries = tabs.map((tab): [string, Data] => {
      const active = tab.id === current;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      const label = tab.label ?? (labelPrefix && `${labelPrefix}.${tab.id}`);
      return [tab.id, { ...tab, group, active, cssClass, label }];
    });
    return Object.fromEntries(entries);
  }

  changeTab(tab: string, group: string, { force = false } = {}): void {
    if (!tab || !group) throw new Error("changeTab needs both a tab and its group");
    if (this.tabGroups[group] === tab && !force) return;
    const inGroup = `[data-group="${group}"]`;
    if (!this.element.querySelector(`.tabs ${inGroup}[data-tab="${tab}"]`)) {
      throw new Error(`No tab "${tab}" of group "${group}" is inside an element of class "tabs"`);
    }
    for (const element of this.element.querySelectorAll<HTMLElement>(`.tabs ${inGroup}, .tab${inGroup}`)) {
      const active = element.classList.toggle("active", element.dataset.tab === tab);
      if (element instanceof HTMLButtonElement) element.ariaPressed = String(active);
    }
    this.tabGroups[group] = tab;
    this.setPosition();
  }

  async _renderHTML(_context: Data, _options: App.RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: App.RenderOptions): void {
    throw new Error(`${this.constructor.name} must implement _replaceHTML`);
  }

  async _renderFrame(_options: App.RenderOptions): Promise<HTMLElement> {
    const element = document.createElement(this.options.tag);
    element.setAttribute("id", this.id);
    element.classList.add(...this.options.classes);
    if (element instanceof HTMLFormElement) element.autocomplete = "off";
    if (this.hasFrame) this.#frame = buildFrame(this, element);
    return element;
  }

  _updateFrame({ window: changes = {} }: App.RenderOptions): void {
    if (!this.#frame) return;
    const { title, icon, controls, controlsDropdown } = this.#frame;
    if (changes.title !== undefined) title.textContent = changes.title;
    if (changes.icon !== undefined) icon.className = `window-icon fa-fw ${changes.icon || "hidden"}`;
    if (!changes.controls) return;
    controlsDropdown.replaceChildren(...[...this._headerControlButtons()].map((c) => this._renderHeaderControl(c)));
    controls.classList.toggle("hidden", controlsDropdown.childElementCount === 0);
  }

  _getHeaderControls(): App.HeaderControl[] {
    return [...this.options.window.controls];
  }

  *_headerControlButtons(): Generator<App.HeaderControl> {
    const controls = this._getHeaderControls();
    this.#callHooks("getHeaderControls{}", controls);
    yield* controls.filter(({ visible = true }) => (typeof visible === "function" ? visible.call(this) : visible));
  }

  _renderHeaderControl({ action, icon, label, onClick }: App.HeaderControl): HTMLElement {
    const glyph = h("i", { class: `control-icon fa-fw ${icon}`, inert: true });
    const button = h("button", { type: "button", class: "control" }, glyph, localizeLabel(label));
    if (onClick) button.addEventListener("click", onClick);
    return h("li", { class: "header-control", "data-action": action }, button);
  }

  async toggleControls(expanded?: boolean): Promise<void> {
    this.#frame?.controlsDropdown.classList.toggle("expanded", expanded);
  }

  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(this.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  _removeElement(element: HTMLElement): void {
    element.remove();
  }

  _tearDown(_options: Data): void {
    this._removeElement(this.element);
    this.#element = this.#frame = undefined;
    instances.delete(this.id);
  }

  setPosition(position: App.WindowPosition = {}): App.WindowPosition | undefined {
    if (!this.options.window.positioned) return undefined;
    const wanted = { ...this.position, ...position };
    this._prePosition(wanted);
    Object.assign(this.position, this._updatePosition(wanted));
    applyPosition(this.element, this.position);
    this._onPosition(this.position);
    this.dispatchEvent(new Event("position"));
    return this.position;
  }

  _updatePosition(position: App.WindowPosition): App.WindowPosition {
    return fitOnScreen(this.element, position);
  }

  bringToFront(): void {
    if (this.position.zIndex !== ApplicationV2._maxZ) this.position.zIndex = ++ApplicationV2._maxZ;
    this.element.style.zIndex = String(this.position.zIndex);
    ui.activeWindow = this;
  }

  bringToTop(): never {
    return deprecated("ApplicationV2#bringToTop", "bringToFront");
  }
  async minimize(): Promise<void> {
    this.classList?.add("minimized");
  }
  async maximize(): Promise<void> {
    this.classList?.remove("minimized");
  }

  _attachFrameListeners(): void {
    for (const type of ["click", "auxclick"] as const) this.element.addEventListener(type, (e) => this.#onClick(e));
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    const action = target?.dataset.action;
    if (action !== "toggleControls") void this.toggleControls(false);
    if (!target || !action) return;
    if (action === "close") return event.button === 0 ? void this.close() : undefined;
    if (action === "toggleControls") return void this.toggleControls();
    if (action === "tab") return this._onClickTab(event);
    const entry = this.options.actions[action];
    if (!entry) return void this._onClickAction(event, target);
    const { handler, buttons = [0] } = typeof entry === "function" ? { handler: entry } : entry;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }

  _onClickTab(event: MouseEvent): void {
    const { tab = "", group = "" } = closest(event, "[data-tab]")?.dataset ?? {};
    if (event.button === 0) this.changeTab(tab, group);
  }

  _onChangeForm(config: App.FormConfiguration, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm(config: App.FormConfiguration, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await config.handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      ui.notifications.error(error, { console: true });
      return;
    }
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options: Data = {}): Promise<unknown> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no top-level form to submit`);
    return handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }

  _createContextMenu(
    handler: () => ContextMenuEntry[],
    selector: string,
    options: ContextMenuOptions & { container?: HTMLElement; hookName?: string; parentClassHooks?: boolean } = {},
  ): ContextMenu | null {
    const { container = this.element, hookName = "get{}ContextOptions", parentClassHooks = true, ...rest } = options;
    const entries = handler.call(this);
    if (parentClassHooks) this.#callHooks(hookName.includes("{}") ? hookName : `${hookName}{}`, entries);
    else Hooks.callAll(hookName, this, entries);
    return entries.length > 0 ? new ContextMenu(container, selector, entries, { jQuery: false, ...rest }) : null;
  }

  _canRender(_options: App.RenderOptions): false | void {}
  async _preFirstRender(_context: Data, _options: App.RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: App.RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: App.RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: App.RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: App.RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _prePosition(_position: App.WindowPosition): void {}
  _onPosition(_position: App.WindowPosition): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void | Promise<void> {}
}
