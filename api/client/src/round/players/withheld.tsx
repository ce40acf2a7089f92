// What a player is told when fair play keeps their results from the others.
import { resultsPage } from "../../game/urls";
import { useRead } from "../../server/cache";
import type { Explanation } from "../../server/protocol";
import { request } from "../../server/request";
import { ActionButton } from "../../ui/buttons";
import { Panel } from "../../ui/parts";

const REVIEWS = {
  possible: "Le jeu peut se tromper.",
  asked: "Réexamen demandé : quelqu’un va regarder.",
  answered: "La modération a regardé, et maintient sa décision.",
};

interface WithheldProps {
  readonly held?: Explanation | null;
  readonly set_aside: Explanation | null;
}

/** What was seen, with one tap to ask for a review. */
export function Withheld({ held, set_aside }: WithheldProps) {
  const review = (held ?? set_aside)?.review;
  if (!review) return null;
  return (
    <Panel class="withheld" title="Franc-jeu">
      {[held, set_aside].map((told) => told?.reasons.map((reason) => <p>{reason}</p>))}
      <p class="remark" role="status">
        {REVIEWS[review]}
      </p>
      {review === "possible" && (
        <ActionButton class="button more" act={() => request("POST /me/review", {})}>
          Demander un réexamen
        </ActionButton>
      )}
    </Panel>
  );
}

/** The same for the profile, where a player who missed those results comes to find out. */
export function OwnConduct() {
  const conduct = useRead("GET /me/fair-play", {}).data;
  if (!conduct) return null;
  const [latest] = conduct.held_rounds;
  if (conduct.set_aside || !latest) return <Withheld set_aside={conduct.set_aside} />;
  return (
    <Panel class="withheld" title="Franc-jeu">
      <p>
        Une manche retenue ne compte dans aucun classement.{" "}
        <a href={resultsPage(latest)}>Voir pourquoi ta dernière l’a été</a>
      </p>
    </Panel>
  );
}
