// What the operator is telling players, and the form that changes it.
import type { TargetedEvent } from "preact";

import { useRead } from "../../server/cache";
import { request } from "../../server/request";
import { pageData } from "../../site/facts";
import { useAction } from "../../ui/action";
import { Panel } from "../../ui/parts";
import { dateAndTime } from "./format";
import { LIVE, Live, OpsButton, toast } from "./live";

export function NoticePage() {
  const { run, busy } = useAction();
  function send(event: TargetedEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const body = { text: form.get("text") as string, minutes: Number(form.get("minutes")) || null };
    void run(() => request("PUT /ops/notice", { body }).then(toast));
  }
  return (
    <>
      <form id="new-notice" class="panel" onSubmit={send}>
        <label class="labelled">
          Text, in French
          <input
            name="text"
            lang="fr"
            required
            maxLength={Number(pageData("longest"))}
            autocomplete="off"
            placeholder="Le jeu redémarre à 18 h, pour une minute."
          />
        </label>
        <label class="labelled">
          Minutes until it ends (optional)
          <input name="minutes" type="number" min={1} max={pageData("mostMinutes")} />
        </label>
        <button class="button small primary" aria-disabled={busy}>
          Show to players
        </button>
      </form>
      <Live read={useRead("GET /ops/notice", {}, LIVE)}>
        {({ notice }) =>
          notice ? (
            <Panel class="current-notice" title="Players see">
              <p lang="fr">{notice.text}</p>
              <p class="remark">
                Until {notice.ends_at === null ? "you clear it" : dateAndTime(notice.ends_at)}.
              </p>
              <div class="buttons">
                <OpsButton act={() => request("DELETE /ops/notice", {})}>Clear</OpsButton>
              </div>
            </Panel>
          ) : (
            <p class="nothing panel">Players see no notice.</p>
          )
        }
      </Live>
    </>
  );
}
