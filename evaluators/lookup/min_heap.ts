/** A binary heap of numbers, which gives out the one with the least key first. */
export class MinHeap {
  readonly #keys: number[] = [];
  readonly #items: number[] = [];

  /** Infinite if it is empty. */
  get leastKey(): number {
    return this.#keys.length > 0 ? this.#keys[0] : Infinity;
  }

  push(item: number, key: number): void {
    const keys = this.#keys, items = this.#items;
    let at = keys.length;
    for (; at > 0 && keys[at - 1 >> 1] > key; at = at - 1 >> 1) {
      keys[at] = keys[at - 1 >> 1];
      items[at] = items[at - 1 >> 1];
    }
    keys[at] = key;
    items[at] = item;
  }

  /** It must not be empty. */
  pop(): number {
    const keys = this.#keys, items = this.#items;
    const least = items[0], key = keys.pop()!, item = items.pop()!;
    if (keys.length === 0) return least;
    let at = 0;
    for (let child = 1; child < keys.length; at = child, child = 2 * at + 1) {
      if (child + 1 < keys.length && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= key) break;
      keys[at] = keys[child];
      items[at] = items[child];
    }
    keys[at] = key;
    items[at] = item;
    return least;
  }
}
