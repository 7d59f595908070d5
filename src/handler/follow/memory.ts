// Everything that can change is a cell. Writes are journalled, so that both sides of a branch can be followed.
import { either } from './options.ts';
import type { Value } from './values.ts';

export interface Cell {
  value: Value;
}

export type Writes = Map<Cell, Value>;

export class Scope {
  readonly cells = new Map<string, Cell>();
  readonly #parent: Scope | undefined;

  constructor(parent?: Scope) {
    this.#parent = parent;
  }

  find(name: string): Cell | undefined {
    return this.cells.get(name) ?? this.#parent?.find(name);
  }
}

export class Memory {
  readonly #journal: [cell: Cell, before: Value][] = [];

  /** A place in the journal, to come back to. */
  get mark(): number {
    return this.#journal.length;
  }

  write(cell: Cell, value: Value): void {
    this.#journal.push([cell, cell.value]);
    cell.value = value;
  }

  /** Takes back the writes since the mark, and gives what they left in each cell. */
  undo(mark: number): Writes {
    const undone = this.#journal.splice(mark);
    const writes: Writes = new Map(undone.map(([cell]) => [cell, cell.value]));
    for (const [cell, before] of undone.reverse()) cell.value = before;
    return writes;
  }

  /** Leaves in each cell what any one of these paths may have left there. */
  merge(paths: Writes[]): void {
    for (const cell of new Set(paths.flatMap((writes) => [...writes.keys()]))) {
      this.write(cell, either(paths.map((writes) => writes.get(cell) ?? cell.value)));
    }
  }
}
