// The parts of the page that lie outside `#screen`. Only this file changes them by hand.
import { type ComponentChildren, createPortal, render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { useEvent } from "./hooks";

/** Not a literal in `import()`, so that the bundler leaves it to be loaded on demand. */
const CONTAINER_UNITS_URL = "/static/container-units.js";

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
  if (!CSS.supports("width", "1cqw")) void import(CONTAINER_UNITS_URL).catch(() => null);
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

const CRAMPED_HEIGHT = 500;

/**
 * Sets `--visible-height`, because Safari lays its keyboard over the page instead of shrinking it,
 * and the class `cramped` while little of it is left.
 */
export function useFitAboveKeyboard(): void {
  const viewport = window.visualViewport;
  const { style } = document.documentElement;
  const [height, setHeight] = useState(innerHeight);
  useRootClass(height < CRAMPED_HEIGHT && "cramped");
  useEvent(viewport, "resize", () => {
    if (viewport?.scale !== 1) return;
    style.setProperty("--visible-height", `${viewport.height}px`);
    setHeight(viewport.height);
    scrollTo(0, 0);
  });
  useLayoutEffect(() => () => void style.removeProperty("--visible-height"), []);
}

/** Goes to the top of the page when `screen` names another. */
export function useScrollToTop(screen: unknown): void {
  useLayoutEffect(() => scrollTo(0, 0), [screen]);
}

/** Sends a link of the page's template elsewhere while the component shows. */
export function useLinkTarget(id: string, href: string | undefined): void {
  useLayoutEffect(() => {
    const link = document.getElementById(id);
    if (!href || !(link instanceof HTMLAnchorElement)) return;
    const usual = link.href;
    link.href = href;
    return () => void (link.href = usual);
  }, [id, href]);
}

/** Has the browser save a file. */
export function saveFile(file: Blob, name: string): void {
  const link = document.createElement("a");
  Object.assign(link, { href: URL.createObjectURL(file), download: name }).click();
}
