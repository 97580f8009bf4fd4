import { onDemand } from "../../foundry/on-demand.ts";
import { templatePath } from "../../foundry/system.ts";
import { isOneOf } from "../../rules/arithmetic.ts";
import { ATTRIBUTES } from "../../rules/attributes.ts";
import { ActorFrame } from "./actor-frame.ts";
import { editorView, lockControls, tabs } from "./editing.ts";

function rollAttribute(this: CharacterSheet, { shiftKey }: PointerEvent, { dataset }: HTMLElement): void {
  if (isOneOf(ATTRIBUTES, dataset.attribute)) void this.actor.rollAttribute(dataset.attribute, { fast: shiftKey });
}

/** A creature's sheet. What fills it is in `contents.ts` and `panels/`. */
export class CharacterSheet extends ActorFrame {
  static override DEFAULT_OPTIONS: object = {
    classes: ["escala-actor"],
    position: { width: 860, height: 760 },
    actions: { rollAttribute },
  };
  static override PARTS = { sheet: { template: templatePath("sheets/actor") } };
  static override TABS = tabs("main", "gear", "effects", "story");

  protected override async contents() {
    return (await onDemand(import("./contents.ts"))).actorContents;
  }

  protected override async _prepareContext(...parameters: Parameters<ActorFrame["_prepareContext"]>) {
    const { actor, isEditable } = this;
    const context = {
      ...(await super._prepareContext(...parameters)),
      biography: await editorView(actor, "biography"),
    };
    if (actor.limited) return { ...context, limited: true };
    const filling = await (await this.contents()).context(actor, isEditable);
    const notes = actor.isOwner && (await editorView(actor, "notes"));
    return { ...context, ...filling, notes, tabs: this._prepareTabs("primary") };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    super._replaceHTML(parts, content, options);
    if (!this.isEditable) lockControls(content);
  }

  protected override async _onFirstRender(...parameters: Parameters<ActorFrame["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...parameters);
    const { element, actor } = this;
    void this.contents().then(({ sortByKey, offerBuilder }) => {
      element.addEventListener("keydown", (event) => void sortByKey(actor, event));
      return offerBuilder(actor);
    });
  }

  protected override _initializeApplicationOptions(
    options: Parameters<ActorFrame["_initializeApplicationOptions"]>[0],
  ) {
    const merged = super._initializeApplicationOptions(options);
    if (merged.document.limited) Object.assign(merged.position, { width: 520, height: "auto" });
    return merged;
  }

  protected override async _onDragStart(event: DragEvent): Promise<void> {
    const { attribute } = (event.currentTarget as HTMLElement).dataset;
    if (!attribute) return super._onDragStart(event);
    const data = { type: "EscalaAttribute", uuid: this.actor.uuid, attribute };
    event.dataTransfer?.setData("text/plain", JSON.stringify(data));
  }
}

/** All that a GM needs in a fight is on the first tab. */
export class NpcSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS: object = { classes: ["escala-npc"], position: { width: 860, height: 736 } };
  static override TABS = tabs("main", "effects", "story");
}
