import { giveCondition } from "../actions/afflict.ts";
import { postDamage } from "../actions/attack.ts";
import { isCreature } from "../data/creature.ts";
import { notify, t } from "../foundry/i18n.ts";
import { selectedActors } from "../foundry/lookup.ts";
import { attributeName } from "../foundry/names.ts";
import { ruleset } from "../foundry/settings.ts";
import { keysOf } from "../rules/arithmetic.ts";
import { ATTRIBUTES } from "../rules/attributes.ts";
import { DIFFICULTIES, difficultyOf } from "../rules/checks.ts";
import { CONDITION_KEYS, CONDITIONS } from "../rules/conditions.ts";
import { DAMAGE_TYPES } from "../rules/damage.ts";
import { diceFormula, diceOf } from "../rules/dice.ts";
import { shownAttribute } from "../rules/rulesets.ts";
import { promptCheck, requestCheck } from "./dialogs/open.ts";

interface Link {
  icon: string;
  label: string;
  follow(fast: boolean): unknown;
  /** What the GM's second button does. */
  ask?: (fast: boolean) => unknown;
}

/** Finds a key however it is spelt: `veryHard`, `very hard` or `Very-Hard`. */
function keyIn<Key extends string>(keys: readonly Key[], words: string[]): Key | undefined {
  const spelling = words.join("").replaceAll("-", "").toLowerCase();
  return keys.find((key) => key.toLowerCase() === spelling);
}

/** The selected creatures; for a player who has selected none, their only character. */
function subjects(): Actor.Implementation[] {
  const selected = selectedActors().filter((actor) => isCreature(actor) && actor.isOwner);
  const own = game.user.isGM ? [] : game.actors.filter(({ type, isOwner }) => isOwner && type === "character");
  return selected.length === 0 && own.length === 1 ? own : selected;
}

async function forSubjects(act: (actor: Actor.Implementation) => Promise<unknown>): Promise<void> {
  const actors = subjects();
  if (actors.length === 0) notify("warn", "Link.nobody");
  for (const actor of actors) await act(actor);
}

function checkLink([name = "", ...rest]: string[]): Link | null {
  const named = keyIn(ATTRIBUTES, [name]);
  const step = keyIn(keysOf(DIFFICULTIES), rest);
  const typed = /^\d{1,4}$/.test(rest.join(" ")) ? Number(rest[0]) : undefined;
  const difficulty = step ? difficultyOf(ruleset().mode, step) : typed;
  if (!named || (rest.length > 0 && difficulty === undefined)) return null;
  const attribute = shownAttribute(ruleset(), named);
  const title = t("Check.title", { attribute: attributeName(attribute) });
  const ask = (fast: boolean) => requestCheck({ attribute, difficulty, fast });
  return {
    icon: "dice-d20",
    label: difficulty === undefined ? title : `${title} (${difficulty})`,
    follow: (fast) =>
      game.user.isGM && subjects().length === 0
        ? ask(fast)
        : forSubjects((actor) => promptCheck(actor, attribute, { difficulty, fast })),
    ask,
  };
}

function damageLink(words: string[]): Link | null {
  const type = keyIn(DAMAGE_TYPES, words.slice(-1));
  const dice = diceOf(words.slice(0, -1).join(" "));
  if (!type || !dice) return null;
  const label = t("Link.damage", { formula: diceFormula(dice), type: t(`DamageType.${type}`) });
  return { icon: "burst", label, follow: () => postDamage(dice, type) };
}

function conditionLink(words: string[]): Link | null {
  const [, key = "", ...numbers] =
    /^(\D+?)(?: ([1-9]\d{0,3}))?(?: amount=([1-9]\d{0,3}))?$/i.exec(words.join(" ")) ?? [];
  const [rounds = null, amount = null] = numbers.map((digits) => (digits ? Number(digits) : null));
  const condition = keyIn(CONDITION_KEYS, key.split(" "));
  if (!condition || (amount && !CONDITIONS[condition].ticks)) return null;
  const name = t(`Condition.${condition}.name`);
  const details = [amount && t("Change.perRound", { amount }), rounds && t("Change.rounds", { rounds })].filter(
    Boolean,
  );
  return {
    icon: "heart-pulse",
    label: details.length > 0 ? `${name} (${details.join(", ")})` : name,
    follow: () => forSubjects((actor) => giveCondition({ actor, condition, from: null, rounds, amount })),
  };
}

const LINKS: Record<string, (words: string[]) => Link | null> = {
  check: checkLink,
  damage: damageLink,
  condition: conditionLink,
};

/** Read again at the click, so a link holds nothing but the words that it was written with. */
function linkOf(command: string): Link | null {
  const [kind = "", ...words] = command.trim().split(/\s+/);
  return LINKS[keyIn(keysOf(LINKS), [kind]) ?? ""]?.(words) ?? null;
}

/** Not a `<button>`: Foundry disables those on a sheet that the reader cannot edit. */
function control(command: string, icon: string, label = ""): HTMLElement {
  const element = Object.assign(document.createElement("a"), { role: "button", tabIndex: 0 });
  element.dataset.command = command;
  element.innerHTML = `<i class="fa-solid fa-${icon}" aria-hidden="true"></i>`;
  element.append(label);
  return element;
}

/** What cannot be read stays on the page as it was typed. */
async function enricher([, command = "", label]: RegExpMatchArray): Promise<HTMLElement | null> {
  const link = linkOf(command);
  if (!link) return null;
  const element = Object.assign(document.createElement("span"), { className: "escala-link" });
  const main = element.appendChild(control(command, link.icon, label ?? link.label));
  if (label) main.dataset.tooltipText = link.label;
  if (link.ask && game.user.isGM) {
    const ask = element.appendChild(control(command, "users"));
    ask.className = "ask";
    ask.dataset.tooltipText = ask.ariaLabel = t("Party.ask");
  }
  return element;
}

function onRender(element: HTMLElement): void {
  for (const button of element.querySelectorAll<HTMLElement>("[data-command]")) {
    const follow = (event: MouseEvent | KeyboardEvent) => {
      event.preventDefault();
      event.stopPropagation();
      const link = linkOf(button.dataset.command ?? "");
      link?.[button.matches(".ask") ? "ask" : "follow"]?.(event.shiftKey);
    };
    // Assigned, not added: this runs again whenever the element is moved.
    button.onclick = follow;
    button.onkeydown = (event) => {
      if (event.key === "Enter" || event.key === " ") follow(event);
    };
  }
}

export function registerLinks(): void {
  const pattern = /\[\[\/((?:check|damage|condition)\s[^\]]{1,150})\]\](?:\{([^}]+)\})?/gi;
  // Not a literal in the call: the types lack `id` and `onRender`, which Foundry has had since v13.
  const config = { id: "escala-link", pattern, enricher, onRender };
  CONFIG.TextEditor.enrichers.push(config);
}
