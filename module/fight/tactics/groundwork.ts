import { appraise } from "./appraisal.ts";
import { Footwork } from "./footwork.ts";
import { outlookOf, type Situation } from "./outlook.ts";
import { addUses } from "./support.ts";

/** Works out the odds and routes that a fighter's plan will want, and which are then kept. It pauses after each piece. */
export function* layGroundwork(situation: Situation, id: string): Generator<void, void> {
  const outlook = outlookOf(situation, id, {});
  const { ruleset, self, foes, friends } = outlook;
  for (const wielded of self.kit.attacks)
    for (const foe of foes) yield void appraise(ruleset, self.fighter, wielded, foe);
  for (const boon of self.kit.boons) for (const imposed of friends) yield addUses([], { ...outlook, imposed }, boon);
  yield* new Footwork(outlook).scout();
}
