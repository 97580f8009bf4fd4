import { type Data, isPlainObject } from "../../../shared/objects.ts";
import type { OwnershipLevel } from "../../const.ts";
import type { FormDataExtended } from "../ux/form-data.ts";

export interface WindowPosition {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  scale?: number;
  zIndex?: number;
}

export interface HeaderControl {
  action: string;
  icon: string;
  label: string;
  visible?: boolean | (() => boolean);
  ownership?: OwnershipLevel;
  onClick?: (event: Event) => void;
}

export interface FormConfiguration {
  handler?: (event: Event, form: HTMLFormElement, data: FormDataExtended, options?: Data) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

type Action = (event: MouseEvent, target: HTMLElement) => unknown;

export interface Configuration extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string | false;
    controls: HeaderControl[];
    minimizable: boolean;
    resizable: boolean;
    contentTag: string;
    contentClasses: string[];
  };
  actions: Record<string, Action | { handler: Action; buttons: number[] }>;
  form: FormConfiguration;
  position: WindowPosition;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: WindowPosition;
  tab?: string | Record<string, string>;
  window?: { title?: string; icon?: string | false; controls?: boolean };
}

export interface TabsConfiguration {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

export const BASE_OPTIONS: Data = {
  id: "app-{id}",
  classes: [],
  tag: "div",
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    controls: [],
    minimizable: true,
    resizable: false,
    contentTag: "section",
    contentClasses: [],
  },
  actions: {},
  form: { submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
};

/** Objects merge and arrays add up, so a subclass cannot take away a class or a header control by listing fewer. */
export function mergeOptions(target: Data, source: Data): Data {
  for (const [key, value] of Object.entries(source)) {
    const current = target[key];
    if (Array.isArray(value)) target[key] = Array.isArray(current) ? current.concat(value) : value.slice();
    else if (isPlainObject(value)) target[key] = mergeOptions(isPlainObject(current) ? current : {}, value);
    else target[key] = value;
  }
  return target;
}
