import { advanceAttack } from "../actions/attack.ts";
import { AttackCard } from "../data/cards/attack.ts";
import { cardOf } from "../data/cards/card.ts";
import { postCard } from "../data/cards/post.ts";
import { plainDamage } from "../fight/attack/declare.ts";
import { freshProgress, type Declaration } from "../fight/attack/shape.ts";
import { chosenVisibility, type Visibility } from "../foundry/visibility.ts";
import type { DamageType } from "../rules/damage.ts";
import type { Dice } from "../rules/dice.ts";

/** Posts an attack's card and asks for it to be resolved as far as it can be without a choice. */
export async function postAttack(
  declared: Declaration,
  cast: Actor.Implementation[],
  visibility: Visibility,
  { turn, prelude }: { turn?: string; prelude?: (card: AttackCard) => Promise<unknown> } = {},
): Promise<ChatMessage.Implementation | undefined> {
  const data = { declared, progress: freshProgress(declared), ...(turn && { turn }) };
  const message = await postCard({ type: "attack", cast, data, visibility });
  const card = cardOf(message);
  if (!(card instanceof AttackCard)) return message;
  await prelude?.(card);
  await advanceAttack({ card });
  return message;
}

/** Rolls damage that comes from no attack, such as a trap's, on a card that offers it to the selected tokens. */
export function postDamage(
  dice: Dice,
  type: DamageType,
  visibility = chosenVisibility(),
): Promise<ChatMessage.Implementation | undefined> {
  const heading = { title: { key: "Attack.damage" }, img: "icons/svg/explosion.svg" };
  return postAttack(
    { ...heading, check: null, damage: plainDamage(dice, type), manoeuvre: "", price: null, delivery: null, aims: [] },
    [],
    visibility,
  );
}
