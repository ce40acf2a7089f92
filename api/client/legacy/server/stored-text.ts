/** One string in the browser's storage. If storage is forbidden or full, it is kept in memory. */
export class StoredText {
  readonly #area: "localStorage" | "sessionStorage";
  readonly #key: string;
  #unsaved: string | null = null;

  constructor(area: "localStorage" | "sessionStorage", key: string) {
    this.#area = area;
    this.#key = key;
  }

  read(): string | null {
    try {
      return this.#unsaved ?? window[this.#area].getItem(this.#key);
    } catch {
      return null;
    }
  }

  /** False if the last value written will be lost with the page. */
  get durable(): boolean {
    return this.#unsaved === null;
  }

  /** Writing null removes the value. */
  write(text: string | null): void {
    try {
      if (text === null) window[this.#area].removeItem(this.#key);
      else window[this.#area].setItem(this.#key, text);
      this.#unsaved = null;
    } catch {
      this.#unsaved = text;
    }
  }
}
