export interface Typist {
  readonly field: HTMLInputElement;
  submit(): void;
  clear(): void;
}

/** Lets the player type with the focus anywhere, short of another field or a dialog. */
export function listenToKeyboard(typist: Typist, until: AbortSignal): void {
  const { field } = typist;

  function onKey(event: KeyboardEvent): void {
    const { key, target } = event;
    const elsewhere = (selector: string) =>
      target instanceof Element && target !== field && target.closest(selector) !== null;
    if (elsewhere("input, dialog") || event.ctrlKey || event.metaKey) return;

    if (key === "Enter" && !elsewhere("a, button")) {
      event.preventDefault();
      // In a composition, Enter only confirms the accent.
      if (!event.isComposing) typist.submit();
    } else if (key === "Escape" && !event.isComposing) {
      typist.clear();
    } else if (/^(\p{L}|Dead|Process|Backspace)$/u.test(key)) {
      // The browser then gives the key to the field, with its own accents and editing.
      field.focus({ preventScroll: true });
    }
  }

  document.addEventListener("keydown", onKey, { signal: until });
}
