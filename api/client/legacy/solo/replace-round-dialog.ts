import { roundTitle } from "../french/modes";
import type { Round } from "../server/protocol";
import type { Reply } from "../server/reply";
import { confirm } from "../ui/dialog";
import { html } from "../ui/dom";
import { playPage } from "../ui/urls";

/** Starting a solo round ends the open one of its mode, so this offers to resume that one instead. */
export function askBeforeReplacing(open: Round, start: () => Promise<Reply<unknown>>): void {
  const title = roundTitle(open.mode, open.level);
  confirm({
    title: "Une manche est déjà en cours",
    body: [
      html(
        "p",
        {},
        `« ${title} » t’attend, peut-être dans un autre onglet. En lancer une autre y mettra fin.`,
      ),
      html("a", { class: "button primary", href: playPage(open) }, "Reprendre la manche"),
    ],
    confirmLabel: "Lancer l’autre",
    destructive: true,
    act: start,
  });
}
