interface Screen {
  readonly element: HTMLElement;
}

type Kind<S extends Screen> = abstract new (...args: never[]) => S;

/** Shows one screen at a time, and ends the timers and listeners of the one it replaces. */
export class Screens {
  readonly #host: HTMLElement;
  #shown: { screen: Screen; roundId: string | null; life: AbortController } | null = null;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  /** The round that the screen is about, if any. */
  get roundId(): string | null {
    return this.#shown?.roundId ?? null;
  }

  current<S extends Screen>(kind: Kind<S>, roundId = this.roundId): S | null {
    const screen = this.#shown?.screen;
    return screen instanceof kind && roundId === this.roundId ? screen : null;
  }

  /** Keeps the screen if it is already up: the server may say the same thing twice. */
  show<S extends Screen>(
    kind: Kind<S>,
    roundId: string | null,
    make: (until: AbortSignal) => S,
  ): S {
    return this.current(kind, roundId) ?? this.#replace(roundId, make);
  }

  notify(notice: HTMLElement): void {
    this.#replace(null, () => ({ element: notice }));
  }

  #replace<S extends Screen>(roundId: string | null, make: (until: AbortSignal) => S): S {
    this.#shown?.life.abort();
    const life = new AbortController();
    const screen = make(life.signal);
    this.#shown = { screen, roundId, life };
    this.#host.replaceChildren(screen.element);
    scrollTo(0, 0);
    return screen;
  }
}
