import { count } from "../../game/french/numbers";
import { TOURNAMENTS_CALENDAR } from "../../game/urls";
import { whenIs } from "../../round/tournament/announcements";
import type { Tournament } from "../../server/protocol";
import { calendarLink, publicLink } from "../../site/facts";
import type { Parent } from "../../ui/parts";

/** How to be in a tournament that is coming or running. Its children are its heading. */
export function Rendezvous({ of, children }: Parent & { of: Tournament }) {
  const isRunning = of.state === "running";
  return (
    <section class="panel rendezvous">
      {children}
      <b>{whenIs(of, Date.now())}</b>
      <p>
        {count(of.rounds, "manche")} dans l’arène, et le plus gros total gagne. Pas d’inscription :
        tu peux même arriver en cours de route.
      </p>
      <div class="actions">
        <a class="button primary" href="/arene">
          {isRunning ? "Rejoindre le tournoi" : "Aller dans l’arène"}
        </a>
        {!isRunning && (
          <a class="button" href={calendarLink(TOURNAMENTS_CALENDAR)}>
            Ajouter à mon agenda
          </a>
        )}
      </div>
      {!isRunning && (
        <p class="remark">
          Pour un agenda toujours à jour, abonne-le à{" "}
          <a href={publicLink(TOURNAMENTS_CALENDAR)}>cette adresse</a>.
        </p>
      )}
    </section>
  );
}
