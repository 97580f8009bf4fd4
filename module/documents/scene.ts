import { mendOnLoad, mendScene } from "../data/mend-documents.ts";
import { BACKSTAGE_ID } from "../foundry/backstage.ts";
import { notify } from "../foundry/i18n.ts";

export class EscalaScene extends Scene {
  /** A scene cleans its tokens' deltas before any actor is made of them, so they are mended here. */
  protected override _initializeSource(
    data: Scene.CreateData | this,
    options?: foundry.abstract.Document.InitializeSourceOptions,
  ): Scene.Source {
    mendOnLoad(this, data, mendScene);
    return super._initializeSource(data, options);
  }

  /** Backstage looks like clutter, but holds the lives of the NPCs that fight without a map. */
  protected override async _preDelete(...parameters: Parameters<Scene["_preDelete"]>): Promise<boolean | void> {
    const onStage = ({ combatants }: Combat.Implementation) => combatants.some(({ token }) => token?.parent === this);
    if (this.id !== BACKSTAGE_ID || !game.combats.some(onStage)) return super._preDelete(...parameters);
    notify("warn", "Board.backstageInUse", { name: this.name });
    return false;
  }
}
