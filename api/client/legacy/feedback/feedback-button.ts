import { button } from "../ui/dom";
import { icon } from "../ui/icons";
import { isAnyOn, loadIfOn, turn } from "./feedback";

/** Puts the switch for sounds and vibrations in the page's header, until `signal` aborts. */
export function showFeedbackButton(signal: AbortSignal): void {
  const element = button({ class: "feedback-button", "aria-label": "Sons et vibrations" }, () => {
    const on = !isAnyOn();
    void turn("sound", on);
    void turn("vibration", on && "vibrate" in navigator);
    draw();
  });
  function draw(): void {
    element.setAttribute("aria-pressed", String(isAnyOn()));
    element.replaceChildren(icon(isAnyOn() ? "sound" : "mute"));
  }
  // A click leaves the focus in the word, so that Enter still sends it.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  draw();
  void loadIfOn();
  document.querySelector(".masthead")?.append(element);
  signal.addEventListener("abort", () => element.remove());
}
