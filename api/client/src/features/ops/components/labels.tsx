// The badges, links and buttons that stand for a state, a round or a player on every ops page.
import { moderationPage } from "../../../game/urls";
import type { RoundSummary } from "../../../server/protocol";
import { request } from "../../../server/request";
import { capitalise } from "../format";
import { OpsButton } from "../live";

/** The stylesheet gives each state its colour. */
export function Badge({ state }: { state: string }) {
  return (
    <span class="badge" data-state={state}>
      {capitalise(state)}
    </span>
  );
}

export const roundPage = (roundId: string) => `/ops/rounds/${roundId}`;

export function IdLink({ id, of }: { id: string; of: "round" | "player" }) {
  return (
    <a class="id" href={of === "round" ? roundPage(id) : moderationPage(id)}>
      {id}
    </a>
  );
}

export function RoundLabel({ round_id, state, trouble }: RoundSummary) {
  return (
    <>
      <IdLink of="round" id={round_id} />
      <Badge state={trouble ?? state} />
    </>
  );
}

export function RetryButton({ round_id }: RoundSummary) {
  const act = () => request("POST /ops/rounds/{round_id}/retry", { round_id });
  return (
    <OpsButton class="button small primary" act={act}>
      Retry
    </OpsButton>
  );
}

export function VerifyButton({ round_id }: RoundSummary) {
  const act = () => request("POST /ops/rounds/{round_id}/verify", { round_id });
  return <OpsButton act={act}>Verify</OpsButton>;
}

/** Shows an error's first line, which unfolds into the rest. */
export function ErrorText({ error }: { error: string | null }) {
  if (!error) return null;
  const [first, ...rest] = error.split("\n");
  if (rest.length === 0) return <p class="error">{first}</p>;
  return (
    <details class="error">
      <summary>{first}</summary>
      {rest.join("\n")}
    </details>
  );
}
