// Shows a room's code, and the form where one is typed.
import { html, screenReaderText } from "../ui/dom";
import { bigScreenPage, CODE_LENGTH, parseCode, roomPage } from "./urls";

/** A room's code, one die for each character. Screen readers spell it out. */
export function codeDice(code: string): HTMLElement {
  const faces = Array.from(code);
  return html(
    "p",
    { class: "code-dice" },
    screenReaderText(`Code du salon : ${faces.join(" ")}`),
    ...faces.map((face) => html("b", { "aria-hidden": "true" }, face)),
  );
}

/** The form that takes a code, to play in that room or to show it on a big screen. */
export function codeForm(code = ""): HTMLElement {
  const field = html("input", {
    id: "code",
    value: code,
    placeholder: "Code du salon",
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    "aria-describedby": "code-problem",
  });
  const problem = html("p", { id: "code-problem", class: "problem", role: "alert" });
  const watch = html("button", { class: "text-button" }, "Afficher sur un grand écran");
  const form = html(
    "form",
    { class: "code-form" },
    html("label", { for: "code", class: "spoken" }, "Code du salon"),
    field,
    html("button", { class: "button primary" }, "Entrer"),
    problem,
    watch,
  );

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = parseCode(field.value);
    const page = event.submitter === watch ? bigScreenPage : roomPage;
    if (typed.length === CODE_LENGTH) {
      location.assign(page(typed));
    } else {
      problem.textContent = "Un code compte six caractères, lettres ou chiffres.";
      field.focus();
    }
  });
  field.addEventListener("input", () => problem.replaceChildren());
  return form;
}
