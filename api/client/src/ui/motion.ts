// Animation and vibration that respect the preference for reduced motion.
export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function animate(element: Element, keyframes: PropertyIndexedKeyframes, ms: number): void {
  if (!prefersReducedMotion()) element.animate(keyframes, { duration: ms, easing: "ease-out" });
}

export function vibrate(...pattern: number[]): void {
  // A browser complains of a vibration that comes before the first touch.
  const allowed = "vibrate" in navigator && navigator.userActivation.hasBeenActive;
  if (allowed && !prefersReducedMotion()) navigator.vibrate(pattern);
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resume) => setTimeout(resume, ms));
}
