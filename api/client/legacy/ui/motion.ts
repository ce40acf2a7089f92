// Animation that respects the preference for reduced motion.
export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function animate(element: Element, keyframes: PropertyIndexedKeyframes, ms: number): void {
  if (!prefersReducedMotion()) element.animate(keyframes, { duration: ms, easing: "ease-out" });
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resume) => setTimeout(resume, ms));
}
