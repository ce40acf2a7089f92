import { count } from "../../game/french/numbers";
import { roundLabel } from "../../round/match/wording";
import { CALENDAR, CALENDAR_FILE, startOf } from "../../round/tournament/announcements";
import type { Tournament } from "../../server/protocol";
import { publicLink } from "../../site/facts";
import type { Parent } from "../../ui/parts";

/** How to be in a tournament that is coming or running. Its children are its heading. */
export function Rendezvous({ of, children }: Parent & { of: Tournament }) {
  const number = of.round_ids.length;
  return (
    <section class="panel rendezvous">
      {children}
      <b>{number ? roundLabel(number, of.rounds) : startOf(of, Date.now())}</b>
      <p>
        {count(of.rounds, "manche")} dans l’arène, et le plus gros total gagne. Pas d’inscription :
        tu peux même arriver en cours de route.
      </p>
      <div class="actions">
        <a class="button primary" href="/arene">
          {number ? "Rejoindre le tournoi" : "Aller dans l’arène"}
        </a>
        {!number && (
          <a class="button" href={CALENDAR}>
            Ajouter à mon agenda
          </a>
        )}
      </div>
      {!number && (
        <p class="remark">
          Pour un agenda toujours à jour, abonne-le à{" "}
          <a href={publicLink(CALENDAR_FILE)}>cette adresse</a>.
        </p>
      )}
    </section>
  );
}
