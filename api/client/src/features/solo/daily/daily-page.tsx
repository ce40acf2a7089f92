import { useState } from "preact/hooks";

import { fullDay } from "../../../game/french/dates";
import { plural } from "../../../game/french/numbers";
import { PlayScreen } from "../../../round/play/play-screen";
import type { Solo } from "../../../round/solo/solo";
import { FinishButton, SoloRounds, useSolo } from "../../../round/solo/solo-rounds";
import { Emblem, StartScreen } from "../../../round/solo/start-screen";
import { useRead } from "../../../server/cache";
import type { Today } from "../../../server/protocol";
import { RETRY_MS } from "../../../server/reply";
import { request } from "../../../server/request";
import { roundLength } from "../../../site/facts";
import type { Act } from "../../../ui/action";
import { ActionButton } from "../../../ui/buttons";
import { Loaded, Notice } from "../../../ui/notice";
import { Stats } from "../../../ui/parts";
import { DailyResults } from "./daily-results";
import { PastDays, streakStat } from "./days";

const untilMidnight = (today?: Today) =>
  !!today && Math.max(RETRY_MS, today.ends_at - today.server_time);

export function DailyPage() {
  const solo = useSolo("daily");
  return (
    <Loaded read={useRead("GET /daily", {}, { every: untilMidnight })}>
      {(today) => (
        <SoloRounds
          solo={solo}
          attempt={today.attempt}
          playing={(play) => (
            <PlayScreen play={play} controls={<FinishButton solo={solo} play={play} />} />
          )}
          results={(round) => <DailyResults round={round} />}
        >
          <DailyStart solo={solo} today={today} />
        </SoloRounds>
      )}
    </Loaded>
  );
}

/** Warns the player that there is only one attempt, and starts it only on the day that it shows. */
function DailyStart({ solo, today: { day, players, streak } }: { solo: Solo; today: Today }) {
  const [playedElsewhere, setPlayedElsewhere] = useState("");
  const start: Act = async () => {
    const now = await request("GET /daily", {});
    if (!now.ok || now.day !== day) return now;
    const reply = await solo.start();
    if (!reply.ok && reply.error.code === "daily_played") setPlayedElsewhere(reply.error.message);
    return reply;
  };
  if (playedElsewhere)
    return (
      <Notice dice="FAIT" title="Un seul essai par jour" text={playedElsewhere}>
        <a class="button primary" href="/defi">
          Voir mon résultat
        </a>
      </Notice>
    );
  return (
    <StartScreen
      art={<Emblem rows="DEFI/•DU•/JOUR/••••" word="DEFI" />}
      eyebrow={fullDay(day)}
      title="Une grille, un seul essai"
      text={`La même pour tout le monde, jusqu’à minuit à Paris. Tu as ${roundLength()}.`}
    >
      <div class="panel">
        <Stats
          of={[
            streakStat(streak.current),
            [streak.best, "meilleure série"],
            [players, `${plural(players, "joueur")} aujourd’hui`],
          ]}
        />
      </div>
      <ActionButton class="button primary large" act={start}>
        Relever le défi
      </ActionButton>
      <p class="aside-note">
        Le chrono part aussitôt et ne s’arrête plus, même si tu quittes la page.
      </p>
      <PastDays />
    </StartScreen>
  );
}
