import { t } from "../../foundry/i18n.ts";
import { openSheet } from "../../foundry/open-sheet.ts";
import { preloadPartials, renderTemplate, templatePath } from "../../foundry/system.ts";
import { isOneOf, keysOf } from "../../rules/arithmetic.ts";
import { ATTRIBUTES } from "../../rules/attributes.ts";
import { EscalaWindow } from "../base.ts";
import { redrawParts } from "../redraw.ts";
import { saveActorField } from "../sheets/actor-header.ts";
import { inTurn, saveChange, type Sheet } from "../sheets/editing.ts";
import type { Entry } from "../sheets/fields.ts";
import { loadCatalogue, type Catalogue } from "./catalogue.ts";
import { chooseConcept, chooseKit, setAbility, stepAttribute } from "./choices.ts";
import { KITS } from "./concepts.ts";
import { isBlank } from "./offer.ts";
import { STEP_VIEWS, summaryView } from "./view.ts";

const STEPS = keysOf(STEP_VIEWS);

const idFor = ({ uuid }: Actor.Implementation) => `escala-builder-${uuid.replaceAll(".", "-")}`;

/** Makes a character step by step. It is another view of the sheet, and saves as the sheet does. */
class Builder extends EscalaWindow implements Sheet {
  static override DEFAULT_OPTIONS = {
    classes: ["escala-builder"],
    window: { title: "ESCALA.Builder.title", icon: "fa-solid fa-hammer", resizable: true },
    position: { width: 920, height: 680 },
  };
  static override PARTS = { builder: { template: templatePath("builder/builder") } };

  #step: (typeof STEPS)[number] = "concept";
  #search = "";

  constructor(
    readonly document: Actor.Implementation,
    private readonly catalogue: Catalogue,
  ) {
    super({ id: idFor(document) });
  }

  get isEditable(): boolean {
    return this.document.isOwner;
  }

  save(entry: Entry): Promise<unknown> {
    const ability = this.#ability(entry.dataset.change);
    return ability ? setAbility(this.document, ability, entry.checked) : saveActorField(this.document, entry);
  }

  #ability(uuid?: string): Item.Implementation | undefined {
    return this.catalogue.abilities.find(({ item }) => item.uuid === uuid)?.item;
  }

  protected override async _prepareContext(options: Parameters<EscalaWindow["_prepareContext"]>[0]) {
    const [step, index] = [this.#step, STEPS.indexOf(this.#step)];
    return {
      ...(await super._prepareContext(options)),
      ...summaryView(this.document),
      windowId: this.id,
      step,
      steps: STEPS.map((key, place) => ({
        key,
        number: place + 1,
        name: t(`Builder.Step.${key}`),
        open: key === step,
      })),
      body: await renderTemplate(`builder/${step}`, STEP_VIEWS[step](this.document, this.catalogue, this.#search)),
      blank: isBlank(this.document),
      back: STEPS[index - 1],
      next: STEPS[index + 1],
    };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    if (!redrawParts(content, parts)) super._replaceHTML(parts, content, options);
  }

  protected override async _onFirstRender(...parameters: Parameters<EscalaWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...parameters);
    // Foundry draws these again when the actor changes, and closes them when it is deleted.
    this.document.apps[this.id] = this;
    this.element.addEventListener("change", (event) => saveChange(this, event));
    this.element.addEventListener("click", ({ target }) => {
      const button = (target as Element).closest<HTMLElement>("[data-does]");
      if (button) void this.#act(button.dataset);
    });
    this.element.addEventListener("input", ({ target }) => {
      const field = target as HTMLInputElement;
      if (!field.matches("[role=searchbox]")) return;
      this.#search = field.value;
      void this.render();
    });
    this.element.querySelector<HTMLElement>(".choice")?.focus();
  }

  /** A field that is still being typed in is saved as it loses the focus. */
  protected override async _preClose(...parameters: Parameters<EscalaWindow["_preClose"]>): Promise<void> {
    this.element.querySelector<HTMLElement>("input:focus")?.blur();
    delete this.document.apps[this.id];
    await super._preClose(...parameters);
  }

  async #act({ does = "", key }: DOMStringMap): Promise<unknown> {
    const { document: actor, catalogue } = this;
    const [verb, attribute] = does.split("-");
    if (verb === "close") return this.close();
    if (verb === "read") return openSheet(this.#ability(key));
    if (verb === "step" && isOneOf(STEPS, key)) {
      this.#step = key;
      return this.render();
    }
    if (!this.isEditable) return null;
    if (isOneOf(ATTRIBUTES, attribute))
      return inTurn(this, () => stepAttribute(actor, attribute, verb === "raise" ? 1 : -1));
    const choose = verb === "concept" ? chooseConcept : chooseKit;
    return isOneOf(keysOf(KITS), key) && inTurn(this, () => choose(actor, catalogue, key));
  }
}

/** Those that are loading their lists, so that a second click opens no second window. */
const opening = new Set<Actor.Implementation>();

export async function openBuilder(actor: Actor.Implementation): Promise<void> {
  const open = foundry.applications.instances.get(idFor(actor));
  if (open) await open.render({ force: true });
  if (open || opening.has(actor)) return;
  opening.add(actor);
  try {
    const [catalogue] = await Promise.all([loadCatalogue(), preloadPartials()]);
    await new Builder(actor, catalogue).render({ force: true });
  } finally {
    opening.delete(actor);
  }
}
