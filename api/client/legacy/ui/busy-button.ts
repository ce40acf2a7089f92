/**
 * Ignores a button's presses while its request runs. Unlike `disabled`, this leaves it the focus.
 */
export async function whileBusy<T>(pressed: HTMLElement, act: () => Promise<T>): Promise<T | null> {
  if (pressed.hasAttribute("aria-disabled")) return null;
  pressed.setAttribute("aria-disabled", "true");
  const reply = await act();
  pressed.removeAttribute("aria-disabled");
  return reply;
}
