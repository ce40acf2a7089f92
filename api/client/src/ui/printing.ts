import { options } from "preact";
import { useState } from "preact/hooks";

import { useEvent } from "./hooks";

/** Whether the page is being printed, for a component that shows more on paper. */
export function usePrinting(): boolean {
  const [isPrinting, setPrinting] = useState(false);
  useEvent(window, "beforeprint", () => {
    // The browser lays out its pages as soon as this returns, so the drawing cannot be put off.
    options.debounceRendering = (draw) => draw();
    setPrinting(true);
    delete options.debounceRendering;
  });
  useEvent(window, "afterprint", () => setPrinting(false));
  return isPrinting;
}
