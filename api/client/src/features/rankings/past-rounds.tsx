import { shortDateAndTime } from "../../game/french/dates";
import { count } from "../../game/french/numbers";
import { racePage, replayPage, resultsPage } from "../../game/urls";
import { Avatar, Name } from "../../round/players/names";
import { useRead } from "../../server/cache";
import type { ArenaRound } from "../../server/protocol";
import { MoreButton } from "../../ui/buttons";
import { Icon, type IconName } from "../../ui/icons";
import { Loaded, Notice, Waiting } from "../../ui/notice";
import { Spoken } from "../../ui/parts";

/** The arena's finished rounds, latest first, each to read, replay or race. */
export function PastRounds() {
  const read = useRead("GET /arena/rounds", {});
  const rounds = read.pages.flatMap((page) => page.rounds);
  return (
    <Loaded read={read} waiting={<Waiting text="Les manches arrivent." />}>
      {() =>
        rounds.length === 0 ? (
          <Notice dice="VIDE" title="Aucune manche encore" text="La première sera la tienne.">
            <a class="button primary" href="/arene">
              Jouer dans l’arène
            </a>
          </Notice>
        ) : (
          <div class="panel past-rounds">
            <ol>
              {rounds.map((round) => (
                <Row key={round.round_id} {...round} />
              ))}
            </ol>
            <MoreButton read={read} />
          </div>
        )
      }
    </Loaded>
  );
}

function Row({ round_id, ends_at, players, first, winners }: ArenaRound) {
  const when = shortDateAndTime(ends_at);
  const action = (href: string, icon: IconName, label: string) => (
    <a class="button small" href={href}>
      <Icon name={icon} />
      {label}
      <Spoken> ({when})</Spoken>
    </a>
  );
  return (
    <li>
      <a href={resultsPage(round_id)}>
        {winners.map((winner) => (
          <span key={winner.player_id} class="winner">
            <Avatar of={winner} />
            <Name of={winner} among={winners} /> <b>{count(winner.score, "pt")}</b>
          </span>
        ))}
        {!first && (
          <span class="winner nobody">{players ? "Aucun point" : "Personne n’a joué"}</span>
        )}{" "}
        <small>{players ? `${when} · ${count(players, "joueur")}` : when}</small>
      </a>
      {first && action(replayPage(round_id), "play", "Revoir")}
      {first && action(racePage(round_id), "ghost", "Courir")}
    </li>
  );
}
