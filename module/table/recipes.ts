/** A monster that was made by the recipe is known by its attack. */
import { MONSTER_ROLES, type MonsterRole } from "../rules/monsters.ts";
import { isUsable } from "./means.ts";

export const recipeIdentifier = (role: MonsterRole) => `${role}-attack`;

export function recipeAttacks(actor: Actor.Implementation) {
  return actor.items.contents.flatMap((item) => {
    const system: unknown = item.system;
    const role = MONSTER_ROLES.find((each) => isUsable(system) && system.identifier === recipeIdentifier(each));
    return role ? [{ item, role }] : [];
  });
}
