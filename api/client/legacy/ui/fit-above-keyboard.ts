/**
 * Sets `--visible-height`, because Safari lays its keyboard over the page instead of shrinking it.
 */
export function fitAboveKeyboard(signal: AbortSignal): void {
  const viewport = window.visualViewport;
  const { style } = document.documentElement;
  const fit = () => {
    if (viewport?.scale !== 1) return;
    style.setProperty("--visible-height", `${viewport.height}px`);
    scrollTo(0, 0);
  };
  viewport?.addEventListener("resize", fit, { signal });
  signal.addEventListener("abort", () => style.removeProperty("--visible-height"));
}
