import type { Round } from "../server/protocol";
import { html } from "../ui/dom";
import { halt, waiting } from "../ui/notice";
import { playPage } from "../ui/urls";

const way = (href: string, label: string) => html("a", { class: "button primary", href }, label);

/** What stands in the place of a round's results. */
export const STATES = {
  loading: () => waiting("On compte les points…", "Les résultats arrivent."),
  slow: () =>
    waiting(
      "Le décompte prend son temps",
      "Aucun mot n’est perdu : les résultats s’afficheront dès qu’ils seront prêts.",
    ),
  away: () => waiting("Le serveur ne répond pas", "On réessaie dans un instant."),
  running: (round?: Round) =>
    halt(
      "TIC",
      "Cette manche n’est pas finie",
      "Ses résultats s’afficheront ici dès qu’elle sera terminée.",
      way(round ? playPage(round) : "/", "Rejoindre la manche"),
    ),
  private: () =>
    halt(
      "CHUT",
      "Cette manche est privée",
      "Il faut un lien partagé par l’un de ses joueurs. Celui d’un défi ne s’ouvre que le lendemain.",
      way("/", "Retour à l’accueil"),
    ),
  unknown: () =>
    halt(
      "HEIN",
      "Manche introuvable",
      "Le lien est peut-être incomplet, ou il vient d’un autre serveur.",
      way("/arene", "Jouer dans l’arène"),
    ),
};
