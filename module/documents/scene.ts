import { mendOnLoad, mendScene } from "../data/mend-documents.ts";

export class EscalaScene extends Scene {
  /** A scene cleans its tokens' deltas before any actor is made of them, so they are mended here. */
  protected override _initializeSource(
    data: Scene.CreateData | this,
    options?: foundry.abstract.Document.InitializeSourceOptions,
  ): Scene.Source {
    mendOnLoad(this, data, mendScene);
    return super._initializeSource(data, options);
  }
}
