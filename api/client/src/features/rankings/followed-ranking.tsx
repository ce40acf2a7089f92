// The ranking by rating, among the reader and the players whom they follow.
import { count } from "../../game/french/numbers";
import { rank } from "../../game/standings";
import { CardLink, StandingLine } from "../../round/players/names";
import { ratingText } from "../../round/ratings/wording";
import { allOf, useRead } from "../../server/cache";
import type { Followed } from "../../server/protocol";
import { SignedIn, useMe } from "../../site/signed-in";
import { Loaded, Notice } from "../../ui/notice";
import { Panel } from "../../ui/parts";

const POLL_MS = 10_000;

const NOBODY = (
  <Notice
    dice="AMI"
    title="Tu ne suis personne"
    text="Ouvre la fiche d’un joueur, et choisis « Suivre ». Il n’en saura rien, et tu le retrouveras ici."
  >
    <a class="button primary" href="/classement">
      Voir qui joue aujourd’hui
    </a>
  </Notice>
);

export function FollowedRanking() {
  return (
    <SignedIn>
      <Ranking />
    </SignedIn>
  );
}

function Ranking() {
  const read = allOf(
    useRead("GET /me/follows", {}, { every: POLL_MS }),
    useRead("GET /players/{player_id}", { player_id: useMe().player_id }),
  );
  return (
    <Loaded read={read}>
      {([{ players }, card]) =>
        players.length === 0 ? NOBODY : <Rows of={players} me={{ ...card, online: false }} />
      }
    </Loaded>
  );
}

function Rows({ of, me }: { of: readonly Followed[]; me: Followed }) {
  const rows = rank([me, ...of], ({ rating }) => rating?.value ?? -Infinity);
  return (
    <Panel class="followed-ranking" title={`Toi et ${count(of.length, "joueur")}`}>
      <ol class="ranked">
        {rows.map(({ rating, online, ...row }) => (
          <li key={row.player_id}>
            <CardLink to={row}>
              <StandingLine
                row={row}
                among={rows}
                own={row.player_id === me.player_id}
                detail={rating ? count(rating.rounds, "manche") : "Pas de cote"}
                figure={rating && ratingText(rating.value, rating.provisional)}
              >
                {online && <small class="badge online">dans l’arène</small>}
              </StandingLine>
            </CardLink>
          </li>
        ))}
      </ol>
      <p class="remark">Personne d’autre ne voit cette liste.</p>
    </Panel>
  );
}
