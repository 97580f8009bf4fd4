import { PreviewError } from "./strict.ts";

interface Binding {
  key: string;
  modifiers?: string[];
}

interface Action {
  editable?: Binding[];
  restricted?: boolean;
  repeat?: boolean;
  onDown?: () => boolean | void;
}

type Press = Pick<KeyboardEvent, "code" | "repeat" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey">;

/** A modifier may be given as `SHIFT` or as `Shift`. */
const spelled = (modifier: string) => modifier.charAt(0) + modifier.slice(1).toLowerCase();

/** Each action keeps the keys that it was registered with: the preview has no window for changing them. */
export class ClientKeybindings {
  readonly #actions = new Map<string, Action>();
  #closed = false;

  register(namespace: string, action: string, config: Action): void {
    if (this.#closed) throw new PreviewError("A keybinding must be registered in the init hook.");
    const editable = config.editable?.map(({ key, modifiers = [] }) => ({ key, modifiers: modifiers.map(spelled) }));
    this.#actions.set(`${namespace}.${action}`, { ...config, editable });
  }

  initialize(): void {
    this.#closed = true;
  }

  get(namespace: string, action: string): Binding[] {
    const config = this.#actions.get(`${namespace}.${action}`);
    if (!config) throw new PreviewError(`${namespace}.${action} is not a registered keybinding.`);
    return config.editable ?? [];
  }

  /** Not Foundry's: runs the actions of a key until one takes it, and says whether one did. */
  _press({ code, repeat, shiftKey, ctrlKey, metaKey, altKey }: Press, isGM: boolean): boolean {
    const held = Object.entries({ Shift: shiftKey, Control: ctrlKey || metaKey, Alt: altKey });
    const matches = ({ key, modifiers = [] }: Binding) =>
      key === code && held.every(([name, down]) => down === modifiers.includes(name));
    return [...this.#actions.values()]
      .filter((action) => (isGM || !action.restricted) && (!repeat || action.repeat) && action.editable?.some(matches))
      .some((action) => action.onDown?.() === true);
  }
}
