// « Signaler »: tells the moderators about someone's nickname or play.
import { useState } from "preact/hooks";

import { guest } from "../../server/guest";
import type { Player, ReportReason } from "../../server/protocol";
import { requestSignedIn } from "../../server/request";
import { Confirm, DialogButton } from "../../ui/dialog";
import { nameAsText } from "./names";

interface ReportProps {
  /** Who is on screen. The dialog asks which of them, if there are several. */
  readonly among: readonly Player[];
  readonly round_id?: string | null;
}

export function ReportButton({ among, round_id = null }: ReportProps) {
  const [thanks, setThanks] = useState("");
  const [who, setWho] = useState("");
  const [reason, setReason] = useState("");
  const others = among.filter(({ player_id }) => player_id !== guest.value?.player_id);
  const player_id = others[1] ? who : others[0]?.player_id;
  if (player_id === undefined) return null;
  const body = { player_id, reason: reason as ReportReason, round_id };
  async function send() {
    const reply = await requestSignedIn("POST /reports", { body });
    if (reply.ok) setThanks(reply.message);
    return reply;
  }
  const menu = (label: string, value: string, set: (it: string) => void, options: string[][]) => (
    <label>
      {label}
      <select class="field" required value={value} onInput={(it) => set(it.currentTarget.value)}>
        {[["", "Choisis…"], ...options].map(([id, text]) => (
          <option key={id} value={id}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
  const names = others.map((each) => [each.player_id, nameAsText(each, among)]);
  return (
    <p class="remark reporting">
      <span role="status">{thanks}</span>
      <DialogButton class="text-button" label="Signaler">
        <Confirm title="Signaler à la modération" confirmLabel="Envoyer" act={send}>
          {menu("Qui ?", player_id, setWho, names)}
          {menu("Pourquoi ?", reason, setReason, [
            ["name", "Son pseudo est blessant"],
            ["cheating", "Je soupçonne une triche"],
          ])}
          <p class="remark">Cette personne ne verra pas ton nom.</p>
        </Confirm>
      </DialogButton>
    </p>
  );
}
