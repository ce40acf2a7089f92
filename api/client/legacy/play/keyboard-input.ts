export interface KeyboardTarget {
  readonly field: HTMLInputElement;
  submit(): void;
  clear(): void;
}

/** Lets the player type wherever the focus is, except in another field or a dialog. */
export function listenToKeyboard(input: KeyboardTarget, signal: AbortSignal): void {
  const { field } = input;

  function onKey(event: KeyboardEvent): void {
    const { key, target } = event;
    const elsewhere = (selector: string) =>
      target instanceof Element && target !== field && target.closest(selector) !== null;
    if (elsewhere("input, dialog") || event.ctrlKey || event.metaKey) return;

    if (key === "Enter" && !elsewhere("a, button")) {
      event.preventDefault();
      // In a composition, Enter only confirms the accent.
      if (!event.isComposing) input.submit();
    } else if (key === "Escape" && !event.isComposing) {
      input.clear();
    } else if (/^(\p{L}|Dead|Process|Backspace)$/u.test(key)) {
      // The browser then types the key into the field, and handles accents and editing itself.
      field.focus({ preventScroll: true });
    }
  }

  document.addEventListener("keydown", onKey, { signal });
}
