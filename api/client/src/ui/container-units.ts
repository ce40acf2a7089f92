// Safari 15 has no container units. It alone loads this, which measures each container and gives it
// the `--cqw`, `--cqh` or `--cqmin` that `styles/older-browsers.css` gives other browsers.
const MEASURED = {
  ".board, .papers, .reveal-words, .tiles a": ["cqw"],
  ".all-members > div, .teams-on-screen > div": ["cqw", "cqh"],
  ".board-area": ["cqmin"],
} as const;

const sizes = new ResizeObserver((boxes) => {
  // In the next frame, since a board within a `.board-area` changes size in its turn.
  requestAnimationFrame(() => boxes.forEach(setUnits));
});

function setUnits({ target, contentRect: { width, height } }: ResizeObserverEntry): void {
  const lengths = { cqw: width, cqh: height, cqmin: Math.min(width, height) };
  for (const [selector, units] of Object.entries(MEASURED))
    for (const unit of target.matches(selector) ? units : [])
      (target as HTMLElement).style.setProperty(`--${unit}`, `${lengths[unit] / 100}px`);
}

let watched = new Set<Element>();

function watchContainers(): void {
  const shown = new Set(document.querySelectorAll(Object.keys(MEASURED).join()));
  for (const container of watched) if (!shown.has(container)) sizes.unobserve(container);
  for (const container of shown) if (!watched.has(container)) sizes.observe(container);
  watched = shown;
}

new MutationObserver(watchContainers).observe(document.body, { childList: true, subtree: true });
watchContainers();
