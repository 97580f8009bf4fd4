/** A priority queue that gives the lowest rank first. */
export class Heap<Item extends { rank: number }> {
  readonly #items: Item[] = [];

  peek(): Item | undefined {
    return this.#items[0];
  }

  push(item: Item): void {
    const items = this.#items;
    let at = items.length;
    while (at > 0) {
      const above = (at - 1) >> 1;
      const parent = items[above];
      if (!parent || parent.rank <= item.rank) break;
      items[at] = parent;
      at = above;
    }
    items[at] = item;
  }

  /** Drops what `peek` gives. */
  drop(): void {
    const items = this.#items;
    const last = items.pop();
    if (!last || items.length === 0) return;
    let at = 0;
    for (let below = 1; below < items.length; below = 2 * at + 1) {
      let child = items[below] ?? last;
      const right = below + 1 < items.length ? items[below + 1] : undefined;
      if (right && right.rank < child.rank) {
        child = right;
        below++;
      }
      if (child.rank >= last.rank) break;
      items[at] = child;
      at = below;
    }
    items[at] = last;
  }
}
