// The page `/fiche`: a grid to print, with its answers.
import { Grid } from "../game/grid";
import { openSignedInPage } from "../players/signed-in-page";
import type { MadeWorksheet } from "../server/protocol";
import { elementById, html } from "../ui/dom";
import { printButton } from "../ui/print-button";
import { leftOverPanel } from "../weeks-words/left-over";
import { worksheetForm } from "../worksheet/form";
import { answersPage, pupilsPage } from "../worksheet/worksheet-pages";

/** One that release 0.2 kept in the tab's history has no `left_out`. */
type Sheet = Omit<MadeWorksheet, "left_out"> & Partial<MadeWorksheet>;

const pages = html("div", { class: "papers" });

await openSignedInPage((guest): undefined => {
  const form = worksheetForm(guest, show);

  function show(sheet: Sheet): void {
    // The server cannot give a worksheet again, so a reload finds it here.
    history.replaceState(sheet, "");
    const print = printButton("button primary large");
    const rest = (sheet.left_out ?? [])
      .filter(({ reason }) => reason === "no_room")
      .map(({ text }) => text);
    const next = () => form.order(rest, new Grid(sheet.grid).size);
    pages.replaceChildren(
      html("div", { class: "actions" }, print),
      leftOverPanel(rest, "Remplacer par la fiche suivante", next) ?? "",
      pupilsPage(sheet),
      answersPage(sheet),
    );
    print.focus();
  }

  const header = html(
    "header",
    {},
    html("h2", {}, "Une fiche à imprimer"),
    html("p", {}, "Pour jouer sans écran : une page pour les élèves, une autre avec les réponses."),
  );
  elementById("screen").replaceChildren(
    html("div", { class: "sheet document worksheet" }, header, form.element, pages),
  );
  if (history.state) show(history.state as Sheet);
});
