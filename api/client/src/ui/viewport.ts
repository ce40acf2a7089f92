/** Safari lays its keyboard over the page instead of shrinking it: tell the styles what is left. */
export function fitAboveKeyboard(until: AbortSignal): void {
  const viewport = window.visualViewport;
  const { style } = document.documentElement;
  const fit = () => {
    if (viewport?.scale !== 1) return;
    style.setProperty("--visible-height", `${viewport.height}px`);
    scrollTo(0, 0);
  };
  viewport?.addEventListener("resize", fit, { signal: until });
  until.addEventListener("abort", () => style.removeProperty("--visible-height"));
}
