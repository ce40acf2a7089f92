// The moderators' page: signing in, then the queue, a search or a player, as the address says.
import { useState } from "preact/hooks";

import { shortDate } from "../../game/french/dates";
import { useRead } from "../../server/cache";
import { send } from "../../server/http";
import type { Reply } from "../../server/reply";
import { request } from "../../server/request";
import { query, QueryLink, setQuery } from "../../site/address";
import { useAction } from "../../ui/action";
import { ActionButton, MoreButton } from "../../ui/buttons";
import { Problem } from "../../ui/dialog";
import { useAfter } from "../../ui/hooks";
import { Loaded } from "../../ui/notice";
import { useScrollToTop } from "../../ui/outside";
import { Panel } from "../../ui/parts";
import { Flags, PlayerLink } from "./case";
import { PlayerPage } from "./player-page";
import { Queue } from "./queue";

function thenReload(reply: Reply<unknown>) {
  if (reply.ok) location.reload();
  return reply;
}

export function SignIn() {
  const [token, setToken] = useState("");
  const { run, busy, error } = useAction();
  function submit(event: Event): void {
    event.preventDefault();
    void run(() => send("POST /moderation/session", { body: { token } }).then(thenReload));
  }
  return (
    <form class="sheet moderation sign-in" onSubmit={submit}>
      <h2>Modération</h2>
      <label>
        Ton jeton de modération
        <input
          class="field"
          type="password"
          autocomplete="current-password"
          required
          value={token}
          onInput={({ currentTarget }) => setToken(currentTarget.value)}
        />
      </label>
      <Problem error={error} />
      <button class="button primary" aria-disabled={busy}>
        Entrer
      </button>
      <p class="remark">La personne qui gère ce site te l’a donné. Il n’ouvre que cette page.</p>
    </form>
  );
}

export function ModerationPage() {
  const { joueur, pseudo, exclus } = query();
  const me = useRead("GET /ops/moderator", {}, { fresh: "fixed" }).data;
  useScrollToTop(joueur);
  // Nothing is on screen meanwhile, or it would be read again with a session that has ended.
  const [isLeaving, setLeaving] = useState(false);
  async function signOut() {
    setLeaving(true);
    const reply = await request("DELETE /moderation/session", {});
    setLeaving(reply.ok);
    return thenReload(reply);
  }
  return (
    <div class="sheet moderation">
      <header>
        {joueur ? (
          <QueryLink to={{ joueur: null }}>
            ← {pseudo || exclus ? "Recherche" : "Dossiers"}
          </QueryLink>
        ) : (
          <h2>Modération</h2>
        )}
        <bdi translate={false}>{me?.name}</bdi>
        <ActionButton class="text-button" act={signOut}>
          Sortir
        </ActionButton>
      </header>
      {isLeaving ? null : joueur ? (
        <PlayerPage key={joueur} player_id={joueur} />
      ) : (
        <>
          <SearchFields />
          {pseudo || exclus ? <Found nickname={pseudo ?? ""} banned={!!exclus} /> : <Queue />}
        </>
      )}
    </div>
  );
}

const TYPING_MS = 300;
const MAX_NICKNAME = 24;

function SearchFields() {
  const { pseudo = "", exclus } = query();
  const [typed, type] = useState<string | null>(null);
  function search(): void {
    setQuery({ pseudo: typed });
    type(null);
  }
  useAfter(typed === null ? null : TYPING_MS, search, [typed]);
  return (
    <div class="search" role="search">
      <input
        class="field"
        type="search"
        aria-label="Chercher un pseudo"
        placeholder="Chercher un pseudo"
        autocapitalize="off"
        maxLength={MAX_NICKNAME}
        value={typed ?? pseudo}
        onInput={({ currentTarget }) => type(currentTarget.value)}
      />
      <label>
        <input
          type="checkbox"
          checked={!!exclus}
          onChange={() => setQuery({ exclus: exclus ? null : "oui" })}
        />
        Exclus
      </label>
    </div>
  );
}

function Found(wanted: { nickname: string; banned: boolean }) {
  const read = useRead("GET /ops/players", wanted, { keepLast: true });
  const players = read.pages.flatMap((page) => page.players);
  return (
    <Panel title="Joueurs trouvés">
      <Loaded read={read} inline>
        {() => (
          <ul class="lines">
            {players.length === 0 && <li>Personne.</li>}
            {players.map((player) => (
              <li key={player.player_id} class="found">
                <PlayerLink to={player} among={players} />
                <Flags of={{ Exclusion: player.banned }} />
                <small>depuis le {shortDate(player.created_at)}</small>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <MoreButton read={read} />
    </Panel>
  );
}
