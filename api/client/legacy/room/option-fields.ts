import { count } from "../french/numbers";
import { roundLength } from "../french/round-length";
import type { Room, RoomChoices } from "../server/protocol";
import { html } from "../ui/dom";

type RoundOptions = Pick<Room, "size" | "seconds" | "classic">;
type RoomOptions = RoundOptions & Pick<Room, "name" | "rounds" | "host_plays" | "family" | "names">;

const MAX_ROUNDS = 20;
const MAX_NAME = 40;
const NAME_POLICIES = { free: "Libres", approved: "À valider", proposed: "Proposés" } as const;

const CLASSIC = "Un mot trouvé par plusieurs joueurs est barré : il ne rapporte rien à personne.";

const gridName = (size: number) => `${size}×${size}`;
const duration = (seconds: number) => roundLength(seconds === 180);

/** « 4×4 · 90 secondes · règle classique » */
export function optionsSummary({ size, seconds, classic }: RoundOptions): string {
  return [gridName(size), duration(seconds), ...(classic ? ["règle classique"] : [])].join(" · ");
}

export function countingRule({ classic }: RoundOptions): string {
  return classic ? CLASSIC : "Un mot trouvé par plusieurs joueurs compte pour chacun.";
}

export function namingRule({ names }: Pick<Room, "names">): string {
  return {
    free: "Chacun choisit son pseudo.",
    approved: "Un pseudo ne s’affiche qu’une fois validé par l’hôte.",
    proposed: "Le jeu donne un pseudo à chacun.",
  }[names];
}

/** An on-off setting, with a line that says what it does. */
export function toggle(title: string, effect: string) {
  const input = html("input", { type: "checkbox", role: "switch" });
  const text = html("span", {}, html("b", {}, title), " ", html("small", {}, effect));
  return { input, element: html("label", { class: "toggle" }, text, input) };
}

function radioGroup<Value extends number | string>(
  title: string,
  values: readonly Value[],
  label: (value: Value) => string,
) {
  const radios = values.map((value) =>
    html("input", { type: "radio", name: title, value, class: "spoken" }),
  );
  const labels = values.map((value, index) =>
    html("label", {}, radios[index] ?? null, html("span", {}, label(value))),
  );
  const group = html(
    "div",
    { class: "segments", role: "radiogroup", "aria-label": title },
    ...labels,
  );
  return {
    element: html("div", { class: "option" }, html("b", {}, title), group),
    read: () => values.find((_, index) => radios[index]?.checked) ?? null,
    write(value: number | string): void {
      for (const radio of radios) radio.checked = radio.value === String(value);
    },
  };
}

function labelled(title: string, field: HTMLElement): HTMLElement {
  return html("label", { class: "option" }, html("b", {}, title), field);
}

function roundsField(): HTMLSelectElement {
  const lengths = Array.from({ length: MAX_ROUNDS }, (_, index) =>
    html("option", { value: index + 1 }, count(index + 1, "manche")),
  );
  return html("select", { class: "field" }, html("option", { value: "" }, "Sans fin"), ...lengths);
}

/** The fields for a room's options, used when creating it and between its rounds. */
export class OptionFields {
  readonly #name = html("input", {
    class: "field",
    maxlength: MAX_NAME,
    placeholder: "5e B, club du jeudi…",
    autocomplete: "off",
  });
  readonly #forClass = toggle("Pour une classe", "Tu animes sans jouer, dans un salon familial.");
  readonly #rounds = roundsField();
  readonly #size = radioGroup("Grille", [4, 5], gridName);
  readonly #seconds = radioGroup("Durée", [90, 180], duration);
  readonly #classic = toggle("Règle classique", CLASSIC);
  readonly #justHosts = toggle(
    "Animer sans jouer",
    "Tu suis les joueurs, hors de tout classement.",
  );
  readonly #family = toggle(
    "Salon familial",
    "Mots grossiers masqués, pseudos grossiers remplacés, grilles plus faciles.",
  );
  readonly #names = radioGroup(
    "Pseudos",
    ["free", "approved", "proposed"],
    (policy) => NAME_POLICIES[policy],
  );
  readonly #namingRule = html("p", { class: "remark" });
  readonly element = html(
    "div",
    { class: "room-options" },
    this.#forClass.element,
    labelled("Nom", this.#name),
    labelled("Match", this.#rounds),
    this.#size.element,
    this.#seconds.element,
    this.#classic.element,
    html(
      "details",
      { class: "more-options" },
      html("summary", {}, "Hôte, gros mots et pseudos"),
      html(
        "div",
        {},
        this.#justHosts.element,
        this.#family.element,
        this.#names.element,
        this.#namingRule,
      ),
    ),
  );

  constructor() {
    // « Pour une classe » is no option of its own: it stands for these two.
    this.#forClass.input.addEventListener("change", () => {
      this.#justHosts.input.checked = this.#family.input.checked = this.#forClass.input.checked;
    });
    this.element.addEventListener("change", () => this.#followFields());
  }

  read(): RoomChoices {
    return {
      name: this.#name.value,
      rounds: Number(this.#rounds.value) || null,
      size: this.#size.read(),
      seconds: this.#seconds.read(),
      classic: this.#classic.input.checked,
      host_plays: !this.#justHosts.input.checked,
      family: this.#family.input.checked,
      names: this.#names.read(),
    };
  }

  write(options: RoomOptions): void {
    // Players who arrive must not wipe a name that is being typed.
    if (document.activeElement !== this.#name) this.#name.value = options.name ?? "";
    const rounds = String(options.rounds ?? "");
    if (this.#rounds.value !== rounds) this.#rounds.value = rounds;
    this.#size.write(options.size);
    this.#seconds.write(options.seconds);
    this.#classic.input.checked = options.classic;
    this.#justHosts.input.checked = !options.host_plays;
    this.#family.input.checked = options.family;
    this.#names.write(options.names);
    this.#followFields();
  }

  #followFields(): void {
    this.#forClass.input.checked = this.#justHosts.input.checked && this.#family.input.checked;
    this.#namingRule.textContent = namingRule({ names: this.#names.read() ?? "free" });
  }
}
