interface Screen {
  readonly element: HTMLElement;
}

type Kind<S extends Screen> = abstract new (...args: never[]) => S;

/** Shows one screen at a time. Replacing a screen aborts its signal, which stops its timers. */
export class Screens {
  readonly #container: HTMLElement;
  #shown: { screen: Screen; roundId: string | null; controller: AbortController } | null = null;

  constructor(container: HTMLElement) {
    this.#container = container;
  }

  /** The round that the screen is about, if any. */
  get roundId(): string | null {
    return this.#shown?.roundId ?? null;
  }

  current<S extends Screen>(kind: Kind<S>, roundId = this.roundId): S | null {
    const screen = this.#shown?.screen;
    return screen instanceof kind && roundId === this.roundId ? screen : null;
  }

  /**
   * Keeps the current screen if it is the same kind and round, since the server may repeat an
   * event.
   */
  show<S extends Screen>(
    kind: Kind<S>,
    roundId: string | null,
    make: (signal: AbortSignal) => S,
  ): S {
    return this.current(kind, roundId) ?? this.replace(roundId, make);
  }

  showElement(notice: HTMLElement): void {
    this.replace(null, () => ({ element: notice }));
  }

  replace<S extends Screen>(roundId: string | null, make: (signal: AbortSignal) => S): S {
    this.#shown?.controller.abort();
    const controller = new AbortController();
    const screen = make(controller.signal);
    this.#shown = { screen, roundId, controller };
    this.#container.replaceChildren(screen.element);
    scrollTo(0, 0);
    return screen;
  }
}
