// The parts of the page that lie outside `#screen`. Only this file changes them by hand.
import { type ComponentChildren, createPortal, render } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { useEvent } from "./hooks";

const emptied = new WeakSet<Element>();

/** Finds an element of the page's template, and drops what the server drew in it. */
function takeOver(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  if (!emptied.has(element)) element.replaceChildren();
  emptied.add(element);
  return element;
}

/** Draws a page in `#screen`. A page that the server draws has none, and only fills slots. */
export function draw(page: ComponentChildren): void {
  render(page, document.getElementById("screen") ? takeOver("screen") : new DocumentFragment());
}

/** Draws its children in an element of the page's template, such as the header's `#aside`. */
export function Slot({ id, children }: { id: string; children: ComponentChildren }) {
  return createPortal(<>{children}</>, takeOver(id));
}

/** Gives `<html>` a class while the component shows, for the styles of the page around it. */
export function useRootClass(name: string | false): void {
  useLayoutEffect(() => {
    if (!name) return;
    document.documentElement.classList.add(name);
    return () => document.documentElement.classList.remove(name);
  }, [name]);
}

/** Sets `--visible-height`, because Safari lays its keyboard over the page instead of shrinking it. */
export function useFitAboveKeyboard(): void {
  const viewport = window.visualViewport;
  const { style } = document.documentElement;
  useEvent(viewport, "resize", () => {
    if (viewport?.scale !== 1) return;
    style.setProperty("--visible-height", `${viewport.height}px`);
    scrollTo(0, 0);
  });
  useLayoutEffect(() => () => void style.removeProperty("--visible-height"), []);
}

/** Goes to the top of the page when `screen` names another. */
export function useScrollToTop(screen: unknown): void {
  useLayoutEffect(() => scrollTo(0, 0), [screen]);
}

/** Has the browser save a file. */
export function saveFile(file: Blob, name: string): void {
  const link = document.createElement("a");
  Object.assign(link, { href: URL.createObjectURL(file), download: name }).click();
}
