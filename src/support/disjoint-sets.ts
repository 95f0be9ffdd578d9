/** Union-find: which items have been joined, directly or through others. */
export class DisjointSets<Item> {
  private readonly parents = new Map<Item, Item>();

  find(item: Item): Item {
    let root = item;
    while (this.parents.has(root)) root = this.parents.get(root) as Item;
    for (let step = item; step !== root;) {
      const next = this.parents.get(step) as Item;
      this.parents.set(step, root);
      step = next;
    }
    return root;
  }

  /** The first item's representative stays the representative. */
  join(first: Item, ...others: Item[]): void {
    const root = this.find(first);
    for (const other of others) if (this.find(other) !== root) this.parents.set(this.find(other), root);
  }
}
