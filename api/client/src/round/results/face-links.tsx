// The ways from a round's results to a face à face.
import { OWN_GHOST } from "../../game/race-standings";
import { faceToFace } from "../../game/urls";
import type { SettledRound } from "../../server/rounds";
import { aboutRound } from "../../site/facts";
import { Icon } from "../../ui/icons";
import type { Parent } from "../../ui/parts";
import { hareToWatch } from "../hares/rivals";
import { nameAsText, type StandingProps } from "../players/names";

/** The address of the reader beside `rival`, who is a player's id or a hare's name. */
export function facing({ round_id, me }: SettledRound, rival: string): string {
  const own = me?.player_id ?? "";
  return faceToFace(round_id, own, rival === OWN_GHOST ? own : rival, aboutRound(round_id).key);
}

/** Whom the reader has most to learn from: the best of the others, or else the hare to catch. */
export function bestRival({ me, results, hares }: SettledRound): string | undefined {
  if (!me?.played) return undefined;
  const other = results.find(({ player_id, played }) => played && player_id !== me.player_id);
  return other?.player_id ?? hareToWatch(hares, me.score)?.name;
}

export function FaceToFaceButton(props: { round: SettledRound; rival: string; class?: string }) {
  return (
    <a class={props.class ?? "button small"} href={facing(props.round, props.rival)}>
      <Icon name="versus" />
      Face à face
    </a>
  );
}

/** For a reader who played, a rival's row ends with a link to their face à face. */
export function WithFaceLink(props: Parent & StandingProps & { round: SettledRound }) {
  const { round, row, among, own, children } = props;
  if (!round.me?.played) return <>{children}</>;
  const label = `Face à face avec ${nameAsText(row, among)}`;
  return (
    <div class="linked-row">
      {children}
      {own ? (
        <span />
      ) : (
        <a href={facing(round, row.player_id)} aria-label={label} title={label}>
          <Icon name="versus" />
        </a>
      )}
    </div>
  );
}
