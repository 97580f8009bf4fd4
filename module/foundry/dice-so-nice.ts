import type { Audience } from "./visibility.ts";

interface Dice3D {
  showForRoll(
    roll: Roll,
    user: User.Stored,
    synchronize: boolean,
    whisper: string[] | null,
    blind: boolean,
    messageId: string | null,
    speaker: object,
  ): Promise<boolean>;
}

/** By the speaker, Dice So Nice chooses the dice's look, and hides those of NPCs if it is set to. */
export interface Thrown {
  roll: Roll;
  speaker: object;
  audience: Audience;
}

/** A tab in the background may never finish its animation. */
const LONGEST_WAIT_MS = 6000;

function dice3d(): Dice3D | undefined {
  const modules: object & { dice3d?: Dice3D } = game;
  return modules.dice3d;
}

export function has3dDice(): boolean {
  return dice3d() !== undefined;
}

/** Shows rolls that no message holds, and waits for them. Without Dice So Nice nothing waits. */
export async function showDice(rolls: Thrown[], roller: User.Stored): Promise<void> {
  const module = dice3d();
  if (!module) return;
  const shown = rolls.map(({ roll, speaker, audience: { whisper } }) => {
    const hiddenHere = whisper.length > 0 && !whisper.includes(game.user.id);
    return module.showForRoll(roll, roller, true, whisper.length > 0 ? whisper : null, hiddenHere, null, speaker);
  });
  await Promise.race([Promise.allSettled(shown), new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
}
