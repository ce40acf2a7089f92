import type { StoredText } from "./stored-text";

export type TextStorage = Pick<StoredText, "read" | "write">;

/** A list in the browser's storage. It is read afresh each time, since other tabs may change it. */
export class StoredList<Item> {
  readonly #storage: TextStorage;
  readonly #maxItems: number;

  constructor(storage: TextStorage, maxItems: number) {
    this.#storage = storage;
    this.#maxItems = maxItems;
  }

  /** Damaged storage is read as an empty list. */
  read(): Item[] {
    try {
      return (JSON.parse(this.#storage.read() ?? "[]") as (Item | null)[]).flatMap(
        (item) => item ?? [],
      );
    } catch {
      return [];
    }
  }

  /** Keeps the last items if there are too many. */
  write(items: readonly Item[]): void {
    this.#storage.write(items.length ? JSON.stringify(items.slice(-this.#maxItems)) : null);
  }
}
