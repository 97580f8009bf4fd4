import type { Data } from "../../../shared/objects.ts";
import { parseHTML } from "../dom.ts";
import { loadTemplates, renderTemplate } from "../handlebars/templates.ts";
import type { FormConfiguration, RenderOptions } from "./application-options.ts";
import type { ApplicationV2 } from "./application.ts";

export interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, FormConfiguration>;
}

interface PartState {
  focus?: string;
  scrollPositions?: [element: HTMLElement, top: number, left: number][];
}

const within = (root: HTMLElement, selector: string) => (selector ? root.querySelector<HTMLElement>(selector) : root);

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2) {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      const parts = Object.entries((this.constructor as typeof HandlebarsApplication).PARTS);
      return Object.fromEntries(parts.map(([id, part]) => [id, { ...part, templates: [...(part.templates ?? [])] }]));
    }

    #part(id: string): Part {
      const part = this.#descriptors[id];
      if (!part) throw new Error(`${this.constructor.name} has no part "${id}"`);
      return part;
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#part(id));
      await loadTemplates(parts.flatMap((part) => [part.template, ...(part.templates ?? [])]));
    }

    /** Every part gets the same object, so what one part adds is seen by the next. */
    async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const partContext = await this._preparePartContext(id, context, options);
        rendered[id] = this.#parse(id, await renderTemplate(this.#part(id).template, partContext));
      }
      return rendered;
    }

    #parse(id: string, html: string): HTMLElement {
      const part = this.#part(id);
      const fragment = parseHTML(html);
      const element = part.root ? document.createElement("div") : fragment.firstElementChild;
      if (part.root) element?.append(fragment);
      if (!(element instanceof HTMLElement) || fragment.childElementCount > 1) {
        throw new Error(`Part "${id}" of ${this.constructor.name} must render a single HTML element`);
      }
      element.dataset.applicationPart = id;
      if (part.id) element.setAttribute("id", `${this.id}-${part.id}`);
      element.classList.add(...(part.classes ?? []));
      return element;
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [id, element] of Object.entries(result)) {
        const { root } = this.#part(id);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const live = root ? content : element;
        const state: PartState = {};
        if (prior) this._preSyncPartState(id, element, prior, state);
        if (root) content.replaceChildren(...element.childNodes);
        else if (prior) prior.replaceWith(element);
        else content.append(element);
        if (prior) this._syncPartState(id, live, prior, state);
        this._attachPartListeners(id, live, options);
        this.#parts[id] = live;
      }
    }

    /** Only a focused element with an id or a name is found again; its caret and unsaved text are lost. */
    _preSyncPartState(partId: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focus = prior.querySelector(":focus");
      const name = focus?.getAttribute("name");
      if (focus?.id) state.focus = `#${focus.id}`;
      else if (focus && name) state.focus = `${focus.tagName}[name="${name}"]`;
      state.scrollPositions = [];
      for (const selector of this.#part(partId).scrollable ?? []) {
        const before = within(prior, selector);
        const after = within(fresh, selector);
        if (before && after) state.scrollPositions.push([after, before.scrollTop, before.scrollLeft]);
      }
    }

    _syncPartState(_partId: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [element, top, left] of state.scrollPositions ?? []) element.scrollTo(left, top);
    }

    _attachPartListeners(partId: string, element: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#part(partId).forms ?? {})) {
        const form = element.matches(selector) ? element : element.querySelector(selector);
        form?.addEventListener("submit", (event) => void this._onSubmitForm(config, event));
        form?.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
