// The end of a match: its winner, its podium and its awards.
import { Avatar, Name, nameAsText } from "../players/names";
import { Podium } from "../players/ranked";
import type { Award, MatchStandings } from "../../server/protocol";
import { Icon } from "../../ui/icons";
import { awardText } from "./wording";

/** What a room's match and a tournament have in common. */
export type Outcome = Pick<MatchStandings, "standings" | "awards">;

const ICONS = { longest_word: "star", most_unique: "gem", best_progress: "bolt" } as const;

export function Awards({ of: { awards, standings } }: { of: Outcome }) {
  function card(award: Award) {
    const { title, feat } = awardText(award);
    return (
      <li key={award.kind}>
        <p class="eyebrow">
          <Icon name={ICONS[award.kind]} />
          {title}
        </p>
        <p class="award-winner">
          <Avatar of={award} />
          <Name of={award} among={standings} />
        </p>
        <p>{feat}</p>
      </li>
    );
  }
  return (
    awards.length > 0 && (
      <ul class="awards" aria-label="Prix">
        {awards.map(card)}
      </ul>
    )
  );
}

export function MatchHeadline({
  of: { standings },
  noun = "match",
}: {
  of: Outcome;
  noun?: string;
}) {
  const [winner, ...tied] = standings.filter(({ rank, total }) => rank === 1 && total > 0);
  // A banned winner's place stays empty.
  if (!winner && standings.some(({ total }) => total > 0)) return <h2>Le {noun} est terminé</h2>;
  if (!winner) return <h2>Personne n’a marqué !</h2>;
  if (tied.length) return <h2>Le {noun} finit à égalité !</h2>;
  const name = <bdi>{nameAsText(winner, standings)}</bdi>;
  return standings.length === 1 ? (
    <h2>
      Beau {noun}, {name} !
    </h2>
  ) : (
    <h2>
      {name} gagne le {noun} !
    </h2>
  );
}

export function MatchPodium({ of: { standings } }: { of: Outcome }) {
  return <Podium of={standings.map((row) => ({ ...row, score: row.total }))} />;
}
