/** A drawing over the map that this user alone sees. Foundry's HUD is HTML that follows the map, in the scene's pixels. */
export class Overlay {
  readonly #element = document.createElement("div");

  constructor(className: string) {
    this.#element.className = `escala-overlay ${className}`;
    this.#element.ariaHidden = "true";
  }

  /** Foundry empties the HUD when it draws a scene, so draw again after that. */
  draw(svg: string): void {
    this.#element.innerHTML = svg;
    if (svg && canvas?.ready) canvas.hud?.element.append(this.#element);
    else this.#element.remove();
  }
}
