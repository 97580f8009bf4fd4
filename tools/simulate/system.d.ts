import type { Field } from "../../module/fight/field/field.ts";
import type { Route } from "../../module/fight/field/routes.ts";
import type { Fight } from "../../module/fight/fight.ts";
import type { Combat } from "../../preview/client/documents/index.ts";
import type { Data } from "../packs/context.ts";

export function loadSystem(): Promise<void>;

export function loadReaders(): Promise<{
  fightOf: (combat: Combat) => Fight;
  waypointsOf: (field: Field, id: string, route: Route) => { x: number; y: number }[];
  mendDocument: (source: Data) => { item?: { name: string }; path: string; was: unknown; now: unknown }[];
}>;
