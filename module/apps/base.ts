import { openRulePage } from "../foundry/rule-pages.ts";
import { isOneOf } from "../rules/arithmetic.ts";
import { RULE_PAGES } from "../rules/pages.ts";
import { prepareRedraw } from "./redraw.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** The action behind the `rule-link` partial, for every window and card. */
export async function openRule(_event: Event, { dataset: { rule } }: HTMLElement): Promise<void> {
  if (isOneOf(RULE_PAGES, rule)) await openRulePage(rule);
}

/** A window of ours that is not a document's sheet. */
export class EscalaWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["escala"],
    actions: { openRule },
  };

  protected override async _preRender(context: unknown, options: unknown): Promise<void> {
    await Promise.all([super._preRender(context as never, options as never), prepareRedraw()]);
  }
}
