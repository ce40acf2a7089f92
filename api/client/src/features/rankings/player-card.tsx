import { Avatar, Name } from "../../round/players/names";
import { ReportButton } from "../../round/players/report-button";
import { RatingPanel } from "../../round/ratings/rating-panel";
import { ChallengeButton } from "../../round/results/buttons";
import { useRead } from "../../server/cache";
import { Loaded, Notice } from "../../ui/notice";

const WHY_UNKNOWN = "Le lien est peut-être incomplet, ou ce profil a été effacé.";
const NEWCOMER = "Pas encore de cote : elle vient avec la première manche dans l’arène.";
const BOT = "Ce joueur est un programme : il n’a pas de cote, et ne compte dans aucun classement.";

const rankingLink = (kind: string) => (
  <a class={kind} href="/classement/cote">
    Voir le classement
  </a>
);

/** What anyone may see of a player. */
export function PlayerCard({ playerId }: { playerId: string }) {
  const read = useRead("GET /players/{player_id}", { player_id: playerId });
  const unknown_player = (
    <Notice dice="QUI" title="Joueur introuvable" text={WHY_UNKNOWN}>
      {rankingLink("button primary")}
    </Notice>
  );
  return (
    <Loaded read={read} refusals={{ unknown_player }}>
      {(card) => (
        <div class="sheet player-card">
          <header>
            <Avatar of={card} />
            <h2>
              <Name of={card} />
            </h2>
          </header>
          <RatingPanel card={card} title="Cote" whyNone={card.bot ? BOT : NEWCOMER} />
          <div class="actions">
            <ChallengeButton class="button primary" />
            {rankingLink("button")}
          </div>
          <ReportButton among={[card]} />
        </div>
      )}
    </Loaded>
  );
}
