export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function animate(element: Element, keyframes: PropertyIndexedKeyframes, ms: number): void {
  if (!prefersStillness()) element.animate(keyframes, { duration: ms, easing: "ease-out" });
}

export function vibrate(...pattern: number[]): void {
  // A browser complains of a vibration that comes before the first touch.
  const allowed = "vibrate" in navigator && navigator.userActivation.hasBeenActive;
  if (allowed && !prefersStillness()) navigator.vibrate(pattern);
}

export function pause(ms: number): Promise<void> {
  return new Promise((resume) => setTimeout(resume, ms));
}
