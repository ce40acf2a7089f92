// The words that the player keeps missing, with their meanings, and a grid to find them in.
import { useState } from "preact/hooks";

import { MODES } from "../../game/modes";
import { Credit, ShortSense } from "../../round/meanings/meaning";
import { WordButton } from "../../round/meanings/word-chip";
import { useRead } from "../../server/cache";
import { request } from "../../server/request";
import { ActionButton } from "../../ui/buttons";
import { Confirm } from "../../ui/dialog";
import { Icon } from "../../ui/icons";
import { Panel } from "../../ui/parts";

export function StudyList() {
  const words = useRead("GET /me/revision", {}).data?.words ?? [];
  const [asking, setAsking] = useState(false);
  async function askThenStudy() {
    const open = await request("GET /me/open-rounds", {});
    if (!open.ok) return open;
    if (!open.rounds.some(({ mode }) => MODES[mode] === MODES.training)) return study();
    setAsking(true);
    return open;
  }
  if (words.length === 0) return null;
  return (
    <Panel class="study-list" title="Tes mots à réviser">
      <p class="remark">Ils étaient dans tes grilles. Retrouve-les pour les rayer de la liste.</p>
      <ul>
        {words.map((word) => (
          <li key={word.key}>
            <WordButton word={word}>
              <span>
                <b translate={false}>{word.display}</b>
                <small>manqué {word.missed} fois</small>
                <ShortSense of={word.display} />
              </span>
            </WordButton>
          </li>
        ))}
      </ul>
      <Credit />
      <ActionButton class="button primary" act={askThenStudy}>
        <Icon name="star" />
        Ta grille de révision
      </ActionButton>
      {asking && (
        <Confirm
          title="Terminer ton entraînement ?"
          confirmLabel="Réviser"
          act={study}
          onClose={() => setAsking(false)}
        >
          <p>Tu as une grille en cours. Celle de révision prendra sa place.</p>
        </Confirm>
      )}
    </Panel>
  );
}

async function study() {
  const round = await request("POST /rounds", { body: { mode: "training", revise: true } });
  if (round.ok) location.assign("/entrainement");
  return round;
}
