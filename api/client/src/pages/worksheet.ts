// The page `/fiche`: a grid to print, with its answers.
import { openSignedInPage } from "../players/signed-in-page";
import type { Worksheet } from "../server/protocol";
import { elementById, html } from "../ui/dom";
import { printButton } from "../ui/print-button";
import { worksheetForm } from "../worksheet/form";
import { answersPage, pupilsPage } from "../worksheet/worksheet-pages";

const pages = html("div", { class: "papers" });

function show(sheet: Worksheet): void {
  // The server cannot give a worksheet again, so a reload finds it here.
  history.replaceState(sheet, "");
  const print = printButton("button primary large");
  pages.replaceChildren(
    html("div", { class: "actions" }, print),
    pupilsPage(sheet),
    answersPage(sheet),
  );
  print.focus();
}

await openSignedInPage((guest): undefined => {
  const header = html(
    "header",
    {},
    html("h2", {}, "Une fiche à imprimer"),
    html("p", {}, "Pour jouer sans écran : une page pour les élèves, une autre avec les réponses."),
  );
  elementById("screen").replaceChildren(
    html("div", { class: "sheet document worksheet" }, header, worksheetForm(guest, show), pages),
  );
  if (history.state) show(history.state as Worksheet);
});
