import { toggle } from "../room/option-fields";
import type { Guest } from "../server/guest";
import { request } from "../server/http";
import type { NewWorksheet, MadeWorksheet } from "../server/protocol";
import { whileBusy } from "../ui/busy-button";
import { html } from "../ui/dom";
import { WordListField } from "../weeks-words/list-field";

/** Orders a grid for paper, and hands it to `show`. `order` does so around other words. */
export function worksheetForm({ token }: Guest, show: (sheet: MadeWorksheet) => void) {
  const list = new WordListField(
    "Si tu veux, tape ou colle jusqu’à 40 mots à cacher dans la grille.",
  );
  const large = toggle("Grande grille 5×5", "Elle loge plus de mots.");
  const problem = html("p", { class: "problem", role: "alert" });
  const make = html("button", { class: "button" }, "Tirer une grille");
  const form = html(
    "form",
    { class: "panel worksheet-form" },
    list.element,
    large.element,
    problem,
    make,
  );

  async function submit(): Promise<void> {
    const body: NewWorksheet = {
      size: large.input.checked ? 5 : 4,
      words: list.isEmpty ? null : list.read(),
    };
    const sheet = await whileBusy(make, () =>
      request<MadeWorksheet>("POST", "/api/v1/worksheets", { token, body }),
    );
    if (!sheet) return;
    problem.textContent = sheet.ok ? "" : sheet.error.message;
    if (sheet.ok) show(sheet);
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void submit();
  });
  function order(words: readonly string[], size: number): void {
    list.fill(words);
    large.input.checked = size === 5;
    void submit();
  }

  return { element: form, order };
}
