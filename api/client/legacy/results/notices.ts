import type { Round } from "../server/protocol";
import { html } from "../ui/dom";
import { actionNotice, waitingNotice } from "../ui/notice";
import { playPage } from "../ui/urls";

const linkButton = (href: string, label: string) =>
  html("a", { class: "button primary", href }, label);

/** The notices shown instead of a round's results, by reason. */
export const RESULTS_NOTICES = {
  loading: () => waitingNotice("On compte les points…", "Les résultats arrivent."),
  slow: () =>
    waitingNotice(
      "Le décompte prend son temps",
      "Aucun mot n’est perdu : les résultats s’afficheront dès qu’ils seront prêts.",
    ),
  away: () => waitingNotice("Le serveur ne répond pas", "On réessaie dans un instant."),
  running: (round?: Round) =>
    actionNotice(
      "TIC",
      "Cette manche n’est pas finie",
      "Ses résultats s’afficheront ici dès qu’elle sera terminée.",
      linkButton(round ? playPage(round) : "/", "Rejoindre la manche"),
    ),
  private: () =>
    actionNotice(
      "CHUT",
      "Cette manche est privée",
      "Il faut un lien partagé par l’un de ses joueurs. Celui d’un défi ne s’ouvre que le lendemain.",
      linkButton("/", "Retour à l’accueil"),
    ),
  unknown: () =>
    actionNotice(
      "HEIN",
      "Manche introuvable",
      "Le lien est peut-être incomplet, ou il vient d’un autre serveur.",
      linkButton("/arene", "Jouer dans l’arène"),
    ),
};
