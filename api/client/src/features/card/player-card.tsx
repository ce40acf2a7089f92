import { Avatar, Name } from "../../round/players/names";
import { ReportButton } from "../../round/players/report-button";
import { RatingPanel } from "../../round/ratings/rating-panel";
import { ChallengeButton } from "../../round/results/buttons";
import { useRead } from "../../server/cache";
import { hasPlayer } from "../../server/guest";
import type { Player, PlayerCard as Card } from "../../server/protocol";
import { request, requestSignedIn } from "../../server/request";
import { ActionButton } from "../../ui/buttons";
import { Icon } from "../../ui/icons";
import { Loaded, Notice } from "../../ui/notice";
import { HeadToHead, RecentRounds, Records } from "./panels";
import { Trophies } from "./trophies";

const WHY_UNKNOWN = "Le lien est peut-être incomplet, ou ce profil a été effacé.";
const NEWCOMER = "Pas encore de cote : elle vient avec une manche d’arène jouée dès son début.";
const BOT = "Ce joueur est un programme : il n’a pas de cote, et ne compte dans aucun classement.";

const UNKNOWN = (
  <Notice dice="QUI" title="Joueur introuvable" text={WHY_UNKNOWN}>
    <a class="button primary" href="/classement/cote">
      Voir le classement
    </a>
  </Notice>
);

/** What anyone may see of a player, and how the reader fares against them. */
export function PlayerCard({ playerId }: { playerId: string }) {
  const read = useRead("GET /players/{player_id}", { player_id: playerId });
  return (
    <Loaded read={read} refusals={{ unknown_player: UNKNOWN }}>
      {(card) => <Sheet card={card} />}
    </Loaded>
  );
}

function Sheet({ card }: { card: Card }) {
  const reader = useRead("GET /me", hasPlayer() ? {} : null, { fresh: "fixed" }).data;
  const isOwn = reader?.player_id === card.player_id;
  return (
    <div class="sheet player-card">
      <header>
        <Avatar of={card} />
        <h2>
          <Name of={card} />
        </h2>
      </header>
      {!isOwn && <FollowButton of={card} />}
      <RatingPanel card={card} title="Cote" whyNone={card.bot ? BOT : NEWCOMER} />
      <Trophies of={card} />
      <Records of={card} />
      {reader && !isOwn && <HeadToHead rival={card} />}
      <RecentRounds of={card} reader={reader} />
      <ChallengeButton class="button" />
      <a class="more-link" href="/classement/suivis">
        Les joueurs que tu suis
      </a>
      {!isOwn && <ReportButton among={[card]} />}
    </div>
  );
}

function FollowButton({ of: { player_id } }: { of: Player }) {
  const { data } = useRead("GET /me/follows", hasPlayer() ? {} : null);
  const isFollowed = data?.players.some((each) => each.player_id === player_id);
  const toggle = () =>
    isFollowed
      ? request("DELETE /me/follows/{player_id}", { player_id })
      : requestSignedIn("PUT /me/follows/{player_id}", { player_id });
  return (
    <ActionButton class={isFollowed ? "button following" : "button primary"} act={toggle}>
      <Icon name="star" />
      <span aria-live="polite">{isFollowed ? "Ne plus suivre" : "Suivre"}</span>
    </ActionButton>
  );
}
