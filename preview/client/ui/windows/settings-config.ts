import type { Data } from "../../../shared/objects.ts";
import { DataField } from "../../data/data-field.ts";
import { game } from "../../game.ts";
import type { SettingConfig, SettingMenu } from "../../settings.ts";
import { ApplicationV2 } from "../api/application.ts";
import { h } from "../dom.ts";
import * as inputs from "../handlebars/inputs.ts";
import { localizeLabel, t } from "../text.ts";
import type { FormDataExtended } from "../ux/form-data.ts";
import { footer, row } from "./forms.ts";

function settingInput({ namespace, key, type, choices, range }: SettingConfig): HTMLElement {
  const config = { name: `${namespace}.${key}`, value: game.settings.get(namespace, key), localize: true };
  const dataset = { dtype: type === Number ? "Number" : null };
  if (type instanceof DataField) return inputs.fieldInput(type, { ...config, choices });
  if (choices) return inputs.createSelectInput({ ...config, options: choices, dataset });
  if (type === Boolean) return inputs.createCheckboxInput(config);
  return type === Number ? inputs.createNumberInput({ ...config, ...range }) : inputs.createTextInput(config);
}

function settingRow(setting: SettingConfig): HTMLElement {
  return row(localizeLabel(setting.name ?? setting.key), settingInput(setting), localizeLabel(setting.hint ?? ""));
}

function menuRow([key, menu]: [string, SettingMenu]): HTMLElement {
  const attributes = { type: "button", "data-action": "openSubmenu", "data-key": key };
  const input = h("button", attributes, h("i", { class: menu.icon, inert: true }), localizeLabel(menu.label));
  return inputs.createFormGroup({ label: menu.name, hint: menu.hint, input, localize: true });
}

async function openSubmenu(_event: Event, target: HTMLElement) {
  const menu = game.settings.menus.get(target.dataset.key ?? "");
  if (menu) await new menu.type().render({ force: true });
}

async function saveSettings(_event: Event, _form: HTMLFormElement, data: FormDataExtended) {
  const { settings } = game;
  let reload = false;
  for (const [id, value] of Object.entries(data.object)) {
    const setting = settings.settings.get(id);
    if (!setting || settings.get(setting.namespace, setting.key) === value) continue;
    await settings.set(setting.namespace, setting.key, value);
    reload ||= setting.requiresReload ?? false;
  }
  if (reload) location.reload();
}

export class SettingsConfig extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "settings-config",
    tag: "form",
    window: { icon: "fa-solid fa-gears", contentClasses: ["standard-form", "scrollable"] },
    position: { width: 620 },
    actions: { openSubmenu },
    form: { handler: saveSettings, closeOnSubmit: true },
  };

  override get title(): string {
    return t("settings");
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const { settings, user } = game;
    const menus = [...settings.menus].filter(([, menu]) => user.isGM || !menu.restricted);
    const shown = [...settings.settings.values()].filter(
      ({ config, scope }) => config && (user.isGM || scope !== "world"),
    );
    return [...menus.map(menuRow), ...shown.map(settingRow), footer()];
  }

  override _replaceHTML(rows: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...rows);
  }
}
