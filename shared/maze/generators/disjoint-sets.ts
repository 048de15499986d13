/** Which rooms are joined so far. */
export class DisjointSets {
  /** A member's parent, or for the root of a set its size, negated. */
  private readonly parents: Int32Array;

  constructor(count: number) {
    this.parents = new Int32Array(count).fill(-1);
  }

  /** Returns false if the two were in one set already. */
  join(one: number, other: number): boolean {
    const { parents } = this;
    const [first, second] = [this.rootOf(one), this.rootOf(other)];
    if (first === second) return false;
    const larger = parents[first]! < parents[second]! ? first : second;
    const smaller = first + second - larger;
    parents[larger]! += parents[smaller]!;
    parents[smaller] = larger;
    return true;
  }

  private rootOf(member: number): number {
    let root = member;
    while (this.parents[root]! >= 0) root = this.parents[root]!;
    return root;
  }
}
