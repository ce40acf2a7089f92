import type { Room, RoomChoices } from "../server/protocol";
import { html } from "../ui/dom";

type RoomOptions = Pick<Room, "size" | "seconds" | "classic">;

const CLASSIC = "Un mot trouvé par plusieurs joueurs est barré : il ne rapporte rien à personne.";

const gridName = (size: number) => `${size}×${size}`;
const duration = (seconds: number) => (seconds === 180 ? "3 minutes" : `${seconds} secondes`);

/** « 4×4 · 90 secondes · règle classique » */
export function optionsSummary({ size, seconds, classic }: RoomOptions): string {
  return [gridName(size), duration(seconds), ...(classic ? ["règle classique"] : [])].join(" · ");
}

export function countingRule({ classic }: RoomOptions): string {
  return classic ? CLASSIC : "Un mot trouvé par plusieurs joueurs compte pour chacun.";
}

/** An on-off setting, with a line that says what it does. */
export function toggle(title: string, effect: string) {
  const input = html("input", { type: "checkbox", role: "switch" });
  const text = html("span", {}, html("b", {}, title), " ", html("small", {}, effect));
  return { input, element: html("label", { class: "toggle" }, text, input) };
}

function radioGroup<Value extends number>(
  title: string,
  values: readonly Value[],
  label: (value: number) => string,
) {
  const radios = values.map((value) =>
    html("input", { type: "radio", name: title, value, class: "spoken" }),
  );
  const labels = radios.map((radio) => html("label", {}, radio, label(Number(radio.value))));
  const group = html(
    "div",
    { class: "segments", role: "radiogroup", "aria-label": title },
    ...labels,
  );
  return {
    element: html("div", { class: "option" }, html("b", {}, title), group),
    read: () => values.find((_, index) => radios[index]?.checked) ?? null,
    write(value: number): void {
      for (const radio of radios) radio.checked = Number(radio.value) === value;
    },
  };
}

/** The fields for a room's three options, used when creating it and between its rounds. */
export class OptionFields {
  readonly #size = radioGroup("Grille", [4, 5], gridName);
  readonly #seconds = radioGroup("Durée", [90, 180], duration);
  readonly #classic = toggle("Règle classique", CLASSIC);
  readonly element = html(
    "div",
    { class: "room-options" },
    this.#size.element,
    this.#seconds.element,
    this.#classic.element,
  );

  read(): RoomChoices {
    const classic = this.#classic.input.checked;
    return { size: this.#size.read(), seconds: this.#seconds.read(), classic };
  }

  write({ size, seconds, classic }: RoomOptions): void {
    this.#size.write(size);
    this.#seconds.write(seconds);
    this.#classic.input.checked = classic;
  }
}
