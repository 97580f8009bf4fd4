import { coreMessageMode } from "./generation.ts";

export const VISIBILITIES = ["public", "gm", "blind", "self"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** Who a message is for, as Foundry stores it on v13 and v14 alike. */
export interface Audience {
  whisper: string[];
  blind: boolean;
}

/** v13 calls the modes `gmroll` and so on; v14 drops the suffix, and adds a public in-character mode. */
export function chosenVisibility(mode = coreMessageMode()): Visibility {
  return VISIBILITIES.find((key) => mode === key || mode === `${key}roll`) ?? "public";
}

/** The roller is listed too, since the GM becomes the author of a card that changes the game. */
export function audienceOf(visibility: Visibility, roller: User.Stored = game.user): Audience {
  const gms = game.users.filter((user) => user.isGM).map((user) => user.id);
  const whisper = { public: [], gm: [...new Set([...gms, roller.id])], blind: gms, self: [roller.id] }[visibility];
  return { whisper, blind: visibility === "blind" };
}

/** Whether a user is among those that a message was whispered to, if it was. */
export function isAddressed({ whisper }: ChatMessage.Implementation, user: User.Stored = game.user): boolean {
  return whisper.length === 0 || whisper.includes(user.id);
}

export function audienceOfMessage({ whisper, blind }: ChatMessage.Implementation): Audience {
  return { whisper: whisper.filter((id) => typeof id === "string"), blind };
}
