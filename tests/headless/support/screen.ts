/** Stands in for the browser: cards are drawn by the system's own templates, and every dialog is confirmed as it opens. */

/** Takes any use and does nothing. It is every window and canvas class that a headless tab never opens. */
export const inert = new Proxy(
  function Inert() {
    return new.target ? undefined : inert;
  },
  { get: (target, key) => (key in target || key === "then" || typeof key === "symbol" ? target[key] : inert) },
);

const orInert = (members: object) => new Proxy(members, { get: (target, key) => target[key] ?? inert });

class Element {
  readonly classList = inert;
  readonly focus = inert;
  readonly #listeners = new Map();
  innerHTML = "";

  addEventListener(type: string, listener): void {
    this.#listeners.set(type, listener);
  }

  dispatch(type: string): void {
    this.#listeners.get(type)?.({ shiftKey: true, preventDefault: inert });
  }

  querySelector(): Element {
    return this;
  }

  querySelectorAll(): Element[] {
    return [];
  }
}

export class Button extends Element {
  readonly dataset: Record<string, string>;

  constructor(
    tag: string,
    readonly text: string,
  ) {
    super();
    const attributes = [...tag.matchAll(/data-(\w+)="([^"]*)"/g)];
    this.dataset = Object.fromEntries(attributes.map(([, name, value]) => [name, value]));
  }

  click(): void {
    this.dispatch("click");
  }
}

const textOf = (html: string) =>
  html
    .replaceAll(/<[^>]*>/g, " ")
    .replaceAll(/\s+/g, " ")
    .trim();

/** A message in the chat log, as one viewer gets it. */
export class DrawnCard extends Element {
  buttons: Button[] = [];

  /** `sender` is the name in its header. */
  constructor(public sender: string) {
    super();
  }

  get text(): string {
    return textOf(this.innerHTML);
  }

  override querySelector(selector: string) {
    if (selector === ".message-sender") return { replaceChildren: (name: string) => (this.sender = name) };
    return selector === ".message-content" ? this : null;
  }

  override querySelectorAll(): Button[] {
    const found = this.innerHTML.matchAll(/<button([^>]* data-escala=[^>]*)>(.*?)<\/button>/gs);
    const enabled = [...found].filter(([, tag]) => !/\sdisabled(\s|$)/.test(tag));
    return (this.buttons = enabled.map(([, tag, inner]) => new Button(tag, textOf(inner))));
  }

  button(dataset: Record<string, string>): Button | undefined {
    return this.buttons.find((button) => Object.entries(dataset).every(([key, is]) => button.dataset[key] === is));
  }
}

class ApplicationV2 {
  readonly element = new Element();

  async render(): Promise<void> {
    await this._onFirstRender();
    this.element.dispatch("submit");
    await this.close();
  }

  async close(): Promise<void> {
    this._onClose();
  }

  async _onFirstRender(): Promise<void> {}

  _onClose(): void {}
}

export function uiNamespaces(handlebars: object) {
  const api = orInert({ ApplicationV2, HandlebarsApplicationMixin: (Base) => class extends Base {} });
  return { applications: orInert({ api, handlebars, instances: new Map() }), canvas: inert };
}
