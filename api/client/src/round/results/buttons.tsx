// What can be done with a finished round: challenge friends, replay, share, race or download it.
import { isPublic, isSolo, MODES } from "../../game/modes";
import { challengePage, racePage, replayPage, resultsPage } from "../../game/urls";
import { requestSignedIn } from "../../server/request";
import type { SettledRound } from "../../server/rounds";
import { StoredText } from "../../server/stored-text";
import { aboutRound, publicLink } from "../../site/facts";
import { ActionButton, download, ShareButton } from "../../ui/buttons";
import { classes } from "../../ui/hooks";
import { Icon } from "../../ui/icons";
import { bestRival, FaceToFaceButton } from "./face-links";
import { ownPicture } from "./picture";

export function ActionButtons({ round }: { round: SettledRound }) {
  const { round_id, share_key, mode, me } = round;
  const raceSource = MODES[mode].raceSource?.(round);
  const rival = bestRival(round);
  return (
    <div class="actions pairs">
      {/* Outside the arena, the main button is the one to play again. */}
      {!MODES[mode].sharesItself && (
        <ChallengeButton class={classes("button wide", me && isPublic(round) && "primary")} />
      )}
      <a class="button small" href={replayPage(round_id, aboutRound(round_id).key)}>
        <Icon name="play" />
        Revoir la manche
      </a>
      {isShareable(round) && (
        <ShareButton
          class="button small"
          label="Partager le lien"
          text={publicLink(resultsPage(round_id, share_key))}
          picture={ownPicture(round)}
        />
      )}
      {raceSource && <RaceLink source={raceSource} />}
      {/* Whoever has a face à face here finds the table under the replay. */}
      {!isSolo(round) &&
        (rival ? (
          <FaceToFaceButton round={round} rival={rival} />
        ) : (
          <CsvButton round={round} table="results" />
        ))}
    </div>
  );
}

export function isShareable(round: SettledRound): boolean {
  if (MODES[round.mode].sharesItself) return false;
  // A daily's share key opens nothing until its day is over.
  return isPublic(round) || (round.share_key !== null && round.solution_open);
}

/** A link to the ghost race against an arena round, or against a day that is over. */
export function RaceLink({ source }: { source: string }) {
  return (
    <a class="button small" href={racePage(source)}>
      <Icon name="ghost" />
      Course fantôme
    </a>
  );
}

const TABLES = {
  results: { label: "Résultats (CSV)", file: "resultats" },
  replay: { label: "Mot à mot (CSV)", file: "manche" },
};

/** Saves a round's results or its every step, for a spreadsheet. */
export function CsvButton({
  round: { round_id },
  table,
}: {
  round: SettledRound;
  table: keyof typeof TABLES;
}) {
  const { label, file } = TABLES[table];
  const save = download(
    `GET /rounds/{round_id}/${table}.csv`,
    aboutRound(round_id),
    `${file}-${round_id}.csv`,
  );
  return (
    <ActionButton class="button small" act={save}>
      <Icon name="download" />
      {label}
    </ActionButton>
  );
}

// Kept out of the URL, so that no link can start an attempt.
const justOpened = new StoredText("sessionStorage", "chasse.just-opened");

/**
 * Opens a challenge on a fresh grid, and goes to its page, where the attempt starts at once. With
 * `rematchOf`, it is that challenge's one rematch, which a friend may have opened already.
 */
export function ChallengeButton({
  class: kind = "button",
  label = "Défier des amis",
  rematchOf = "",
}) {
  async function open() {
    const challenge = await (rematchOf
      ? requestSignedIn("POST /challenges/{code}/rematch", { code: rematchOf })
      : requestSignedIn("POST /challenges", { body: {} }));
    if (challenge.ok) {
      justOpened.write(challenge.code);
      location.assign(challengePage(challenge.code));
    }
    return challenge;
  }
  return (
    <ActionButton class={kind} act={open}>
      <Icon name="bolt" />
      {label}
    </ActionButton>
  );
}

/** Whether this tab came to the challenge by that button. It is true only once. */
export function takeJustOpened(code: string): boolean {
  const opened = justOpened.read();
  justOpened.write(null);
  return opened === code;
}
