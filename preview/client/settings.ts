import { asData, type Data, deepClone } from "../shared/objects.ts";
import { DataField } from "./data/data-field.ts";
import { DataModel } from "./data/data-model.ts";
import type { Setting } from "./documents/library.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { deprecated, isV14 } from "./strict.ts";

export interface SettingConfig {
  namespace: string;
  key: string;
  id: string;
  scope: "world" | "client" | "user";
  name?: string;
  hint?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step: number };
  requiresReload?: boolean;
  onChange?: (value: unknown, options: Data, userId: string) => unknown;
}

export interface SettingMenu {
  namespace: string;
  key: string;
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  type: new () => { render(options: Data): unknown };
  restricted?: boolean;
}

export type ClientStorage = Pick<Storage, "getItem" | "setItem">;

const isModel = (type: unknown): type is typeof DataModel =>
  typeof type === "function" && type.prototype instanceof DataModel;

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, SettingMenu>();
  readonly #storage: ClientStorage;
  readonly #initial: Data[];

  /** `initial` is the world's settings as they were stored, which can be read at `init`, before any collection. */
  constructor(storage: ClientStorage, initial: Data[]) {
    this.#storage = storage;
    this.#initial = initial;
  }

  register(namespace: string, key: string, config: Partial<SettingConfig>): void {
    const id = `${namespace}.${key}`;
    const fallback = config.type instanceof DataField ? config.type.getInitialValue() : undefined;
    if (config.type instanceof DataField) config.type.name = id;
    this.settings.set(id, {
      scope: "client",
      ...config,
      default: config.default ?? fallback ?? null,
      namespace,
      key,
      id,
    });
  }

  registerMenu(namespace: string, key: string, menu: Omit<SettingMenu, "namespace" | "key">): void {
    if (typeof menu.type !== "function") throw new Error("A settings menu needs an application class as its type.");
    this.menus.set(`${namespace}.${key}`, { ...menu, namespace, key: `${namespace}.${key}` });
  }

  #config(namespace: string, key: string): SettingConfig {
    const id = `${namespace}.${key}`;
    if (id === "core.rollMode" && isV14()) deprecated("The setting core.rollMode", "core.messageMode");
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting.`);
    return config;
  }

  #stored({ id, scope }: SettingConfig): Data | undefined {
    const sources = game.collections.get("Setting")?.map(({ _source }) => _source) ?? this.#initial;
    return sources.findLast(
      ({ key, user }) => key === id && (user ?? null) === (scope === "user" ? game.userId : null),
    );
  }

  /** Tabs share a browser but stand for separate ones. */
  #storageKey({ id }: SettingConfig): string {
    return `${game.world.id}.${game.userId}.${id}`;
  }

  get(namespace: string, key: string): unknown {
    const config = this.#config(namespace, key);
    const json =
      config.scope === "client" ? this.#storage.getItem(this.#storageKey(config)) : this.#stored(config)?.value;
    const value: unknown = typeof json === "string" ? JSON.parse(json) : deepClone(config.default);
    const { type } = config;
    if (type instanceof DataField) return type.initialize(type.clean(value), null as never);
    if (isModel(type)) return new type(asData(value));
    const cast = [String, Number, Boolean].find((primitive) => primitive === type);
    return cast && value !== null ? cast(value) : value;
  }

  async set(namespace: string, key: string, given: unknown, options: Data = {}): Promise<unknown> {
    const config = this.#config(namespace, key);
    const { type } = config;
    let value = isModel(type) ? new type(asData(given)).toObject() : (given ?? config.default);
    if (type instanceof DataField) {
      value = type.clean(deepClone(value));
      const failure = type.validate(value);
      if (failure) throw failure.asError();
    }
    const json = JSON.stringify(value);
    if (config.scope === "client") {
      if (this.#storage.getItem(this.#storageKey(config)) === json) return value;
      this.#storage.setItem(this.#storageKey(config), json);
      config.onChange?.(this.get(namespace, key), options, game.userId);
      Hooks.callAll("clientSettingChanged", config.id, value, options);
      return value;
    }
    if (!game.ready) throw new Error(`The setting "${config.id}" cannot be set before the game is ready.`);
    const existing = game.storedSettings.get(this.#stored(config)?._id as string | undefined);
    const user = config.scope === "user" ? game.userId : null;
    if (existing) await existing.update({ value: json }, options);
    else await game.storedSettings.documentClass.create({ key: config.id, user, value: json }, options);
    return this.get(namespace, key);
  }

  _onStored(setting: Setting, options: Data, userId: string): void {
    const config = this.settings.get(setting.key);
    if (!config || (setting.user && setting.user !== game.userId)) return;
    config.onChange?.(this.get(config.namespace, config.key), options, userId);
  }
}
