import { html } from "../ui/dom";

/** A checkbox that chooses between the two sizes of grid. */
export class SizeSwitch {
  readonly input = html("input", { type: "checkbox" });
  readonly element = html("label", { class: "size-switch" }, this.input, "Grande grille 5×5");

  get size(): 4 | 5 {
    return this.input.checked ? 5 : 4;
  }
}
