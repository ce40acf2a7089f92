import { html } from "./dom";

/** A bar that fills up. The text beside it says the same, so screen readers skip it. */
export class Meter {
  readonly element = html("span", { class: "meter", "aria-hidden": "true" });

  show(amount: number, outOf: number): void {
    this.element.style.setProperty("--filled", String(Math.min(1, amount / outOf)));
    this.element.classList.toggle("full", amount >= outOf);
  }
}
