import { setImmediate as nextTask } from "node:timers/promises";
import { byLabel, byRole, byText, isChecked, isDisabled, isVisible, reads, select, squeezed } from "./elements.ts";
import { blur, choose, click, fill, fire } from "./input.ts";
import type { NodePage } from "./page.ts";
import { traffic } from "./traffic.ts";
import { eventually, needingNoBrowser } from "./wait.ts";

type Search = (root: ParentNode) => Element[];

/** The part of Playwright's Locator that needs no layout, with the same waiting and the same strictness. */
export class NodeLocator {
  constructor(
    readonly owner: NodePage,
    readonly description: string,
    readonly search: Search,
  ) {
    return needingNoBrowser(this);
  }

  elements(): Element[] {
    return this.search(this.owner.document);
  }

  element(): Element {
    const found = this.elements();
    if (found.length !== 1) throw new Error(`${this.description} matches ${found.length} elements.`);
    return found[0];
  }

  narrowed(step: string, narrow: (found: Element[]) => Element[]): NodeLocator {
    return new NodeLocator(this.owner, `${this.description} ${step}`.trim(), (root) => narrow(this.search(root)));
  }

  inside(step: string, search: Search): NodeLocator {
    return this.narrowed(step, (found) => [...new Set(found.flatMap(search))]);
  }

  page = () => this.owner;
  locator = (selector, options = {}) => this.inside(selector, (root) => select(root, selector)).filter(options);
  getByRole = (role, options) => this.inside(`${role} "${options?.name}"`, (root) => byRole(root, role, options));
  getByText = (text, options) => this.inside(`text "${text}"`, (root) => byText(root, text, options));
  getByLabel = (text, options) => this.inside(`label "${text}"`, (root) => byLabel(root, text, options));
  nth = (index) => this.narrowed(`#${index}`, (found) => (found.at(index) ? [found.at(index)] : []));
  first = () => this.nth(0);
  last = () => this.nth(-1);

  and(other: NodeLocator): NodeLocator {
    return this.narrowed(`and ${other.description}`, (found) => found.filter((one) => other.elements().includes(one)));
  }

  filter({ has, hasText, hasNotText, ...unknown }): NodeLocator {
    for (const key of Object.keys(unknown)) throw new Error(`The filter ${key} is not known in Node.`);
    if (!has && !hasText && !hasNotText) return this;
    const keeps = (one: Element) =>
      (!has || has.search(one).length > 0) &&
      (!hasText || reads(one.textContent, hasText)) &&
      !(hasNotText && reads(one.textContent, hasNotText));
    return this.narrowed(`with (${has?.description ?? hasText})`, (found) => found.filter(keeps));
  }

  count = async () => this.elements().length;
  all = async () => this.elements().map((_, index) => this.nth(index));
  allInnerTexts = async () => this.elements().map(({ textContent }) => squeezed(textContent));
  innerText = () => eventually(() => squeezed(this.element().textContent));
  innerHTML = () => eventually(() => this.element().innerHTML);
  getAttribute = (name) => eventually(() => this.element().getAttribute(name));
  evaluate = async (run, input) => this.owner.call(run, await eventually(() => this.element()), input);
  evaluateAll = (run, input) => this.owner.call(run, this.elements(), input);

  /** Waits for the element to be usable. */
  async act(action: (element: Element) => void): Promise<void> {
    await traffic.lull();
    await eventually(() => {
      const element = this.element();
      if (!isVisible(element) || isDisabled(element)) throw new Error(`${this.description} is hidden or disabled.`);
      action(element);
    });
    await nextTask();
  }

  click = (options) => this.act((element) => click(element, options));
  dblclick = () => this.act((element) => [1, 2].forEach((detail) => click(element, { detail })));
  fill = (text) => this.act((element) => fill(element, text));
  clear = () => this.fill("");
  hover = () => this.act((element) => this.owner.mouse.hover(element));
  blur = () => this.act(blur);
  selectOption = (wanted) => this.act((element) => choose(element, wanted));
  setChecked = (checked) => this.act((element) => isChecked(element) !== checked && click(element));
  check = () => this.setChecked(true);
  uncheck = () => this.setChecked(false);

  /** The element as it is now, even after it has left the page. */
  async elementHandle() {
    const element = await eventually(() => this.element());
    return {
      evaluate: (run, input) => this.owner.call(run, element, input),
      dispatchEvent: async (type, init) => fire(element, type, init, "PointerEvent"),
    };
  }
}
