// What is held against a player, as the queue and the player's page both show it.
import { shortDateAndTime } from "../../game/french/dates";
import { count } from "../../game/french/numbers";
import { Avatar, Name } from "../../round/players/names";
import type { Case, Evidence, Player, ReportReason } from "../../server/protocol";
import { QueryLink } from "../../site/address";
import { Icon } from "../../ui/icons";
import { ReplayButton } from "./run-replay";

export const REASONS: Record<ReportReason, string> = { cheating: "triche", name: "pseudo" };

export function PlayerLink({ to, among = [] }: { to: Player; among?: readonly Player[] }) {
  return (
    <QueryLink class="who" to={{ joueur: to.player_id }}>
      <Avatar of={to} />
      <Name of={to} among={among} />
    </QueryLink>
  );
}

/** Shows the labels whose value is true. */
export function Flags({ of }: { of: Record<string, boolean | undefined> }) {
  return <>{Object.entries(of).map(([label, isSo]) => isSo && <b class="flag">{label}</b>)}</>;
}

/** Each sentence opens the player's run at the word that it is about. */
export function Sentences({ of, about }: { of: readonly Evidence[]; about: Player }) {
  return (
    <ul class="evidence">
      {of.map(({ round_id, kind, text, at }) => (
        <li key={`${round_id} ${kind} ${at}`}>
          <ReplayButton class="sentence" player={about} round_id={round_id} at={at}>
            <Icon name="play" />
            {text}
          </ReplayButton>
        </li>
      ))}
    </ul>
  );
}

/** `most` is how many sentences to show. */
export function CaseFacts({ of, most = Infinity }: { of: Case; most?: number }) {
  const { evidence, reports, reported_for, review_asked, opened_at } = of;
  const reasons = reported_for.map((reason) => REASONS[reason]).join(" et ");
  return (
    <>
      <p class="flags">
        <Flags
          of={{
            "Demande un réexamen": review_asked,
            [`${count(reports, "signalement")} : ${reasons}`]: reports > 0,
          }}
        />
        <small>ouvert le {shortDateAndTime(opened_at)}</small>
      </p>
      <Sentences of={evidence.slice(0, most)} about={of} />
      {(evidence.length > most || (evidence.length === 0 && reported_for.includes("cheating"))) && (
        <QueryLink to={{ joueur: of.player_id }}>
          {evidence.length > 0
            ? `Voir les ${evidence.length} observations`
            : "Le jeu n’a rien remarqué. Voir ses manches"}
        </QueryLink>
      )}
    </>
  );
}
