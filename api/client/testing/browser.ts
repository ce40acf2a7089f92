// Gives the tests a page to draw in. It is imported before any of them.
import { GlobalRegistrator } from "@happy-dom/global-registrator";

// Node's own timers stay, since they are those that the tests replace.
const { setTimeout, clearTimeout, setInterval, clearInterval } = globalThis;
GlobalRegistrator.register({ url: "http://localhost/", width: 390, height: 844 });
Object.assign(globalThis, { setTimeout, clearTimeout, setInterval, clearInterval });

// This page has no layout: every list has room for ten rows, and nothing is animated.
const ROW = 10;
globalThis.ResizeObserver = class {
  readonly #tell: (entries: unknown) => void;
  constructor(tell: (entries: unknown) => void) {
    this.#tell = tell;
  }
  observe(target: HTMLElement): void {
    target.style.gridAutoRows = `${ROW}px`;
    Object.defineProperty(target, "clientHeight", { value: 10 * ROW });
    this.#tell([{ target, contentRect: { width: 390, height: 10 * ROW } }]);
  }
  disconnect = () => undefined;
} as unknown as typeof ResizeObserver;
Object.defineProperty(HTMLElement.prototype, "translate", {
  set(this: HTMLElement, on: boolean) {
    this.setAttribute("translate", on ? "yes" : "no");
  },
});
Element.prototype.getAnimations = () => [];
Element.prototype.animate = () => ({}) as Animation;
