// The codes that open a profile on another device: making them, and entering one.
import { useLayoutEffect, useState } from "preact/hooks";

import { useRead } from "../../server/cache";
import { send } from "../../server/http";
import type { Device, Player, TransferCode } from "../../server/protocol";
import { request } from "../../server/request";
import { useMe } from "../../site/signed-in";
import { ActionButton, ShareButton } from "../../ui/buttons";
import { Confirm, Dialog, DialogField } from "../../ui/dialog";
import { useAfter, useEvent } from "../../ui/hooks";
import { Panel } from "../../ui/parts";
import { hasSomethingToLose, redeem } from "./account";

export function ChangeDevice() {
  return (
    <Panel class="recovery" title="Changer d’appareil">
      <p class="remark">
        Emporte ton profil sur un autre appareil ou dans l’appli installée, avec ta série et ton
        parcours.
      </p>
      <div class="actions">
        <TransferButton />
        <EnterCodeButton />
      </div>
      <p class="remark">
        Si tu perds tous tes appareils, seul un code de récupération te le rendra.
      </p>
      <RecoveryButton class="text-button" />
    </Panel>
  );
}

/** For dialogs that lead to one another. Closing one leaves open the step that has replaced it. */
function useSteps<Step>() {
  const [step, go] = useState<Step | null>(null);
  return { step, go, onClose: () => go((now) => (now === step ? null : now)) };
}

export function RecoveryButton({
  class: kind = "button",
  label = "Créer un code de récupération",
}) {
  const { step, go, onClose } = useSteps<{ code?: string }>();
  async function make() {
    const made = await request("POST /me/recovery-code", {});
    if (made.ok) go(made);
    return made;
  }
  return (
    <>
      <button type="button" class={kind} onClick={() => go({})}>
        {label}
      </button>
      {step && !step.code && (
        <Confirm
          title="Créer un code de récupération ?"
          confirmLabel="Créer"
          act={make}
          onClose={onClose}
        >
          <p>Si tu en avais déjà un, il ne marchera plus.</p>
        </Confirm>
      )}
      {step?.code && (
        <Dialog title="Ton code de récupération" onClose={onClose}>
          <Code
            code={step.code}
            advice="Note-le : il ne sera plus affiché. Il ouvre ton profil, alors ne le donne à personne."
          />
        </Dialog>
      )}
    </>
  );
}

function Code({ code, advice, remark }: { code: string; advice: string; remark?: string }) {
  return (
    <>
      <p class="recovery-code" translate={false}>
        {code}
      </p>
      <p>{advice}</p>
      {remark && <p class="remark">{remark}</p>}
      <ShareButton class="button primary" label="Copier le code" text={code} />
    </>
  );
}

/** `before` holds the devices that had the profile when the code was made. */
type Transfer = TransferCode & { readonly before: readonly Device[] };

function TransferButton() {
  const [transfer, setTransfer] = useState<Transfer | null>(null);
  async function make() {
    const known = await request("GET /me/devices", {});
    if (!known.ok) return known;
    const made = await request("POST /me/transfer-code", {});
    if (made.ok) setTransfer({ ...made, before: known.devices });
    return made;
  }
  return (
    <>
      <ActionButton act={make}>Ajouter un appareil</ActionButton>
      {transfer && <TransferDialog {...transfer} onClose={() => setTransfer(null)} />}
    </>
  );
}

const USED_POLL_MS = 2000;

function TransferDialog({
  code,
  qr,
  lifetime,
  before,
  onClose,
}: Transfer & { onClose: () => void }) {
  const newIn = (now?: { devices: readonly Device[] }) =>
    now?.devices.find((each) => !before.some(({ device_id }) => device_id === each.device_id));
  const added = newIn(
    useRead("GET /me/devices", {}, { every: (now) => !newIn(now) && USED_POLL_MS }).data,
  );
  useAfter(lifetime, onClose);
  if (added)
    return (
      <Dialog key="used" title="Appareil ajouté" onClose={onClose}>
        <p>
          Ton profil est ouvert sur <b>{added.label ?? "un autre appareil"}</b>. Ce code a servi, et
          ne marche plus.
        </p>
      </Dialog>
    );
  return (
    <Dialog key="waiting" class="transfer" title="Ajouter un appareil" onClose={onClose}>
      <QrCode rows={qr} />
      <Code
        code={code}
        advice="Scanne-le avec ton autre appareil. Dans l’appli installée, ouvre plutôt Profil puis « J’ai un code »."
        remark={`Il sert une fois, pendant ${lifetime / 60_000} minutes. Ne le donne à personne.`}
      />
    </Dialog>
  );
}

/** The light border that a scanner needs, in squares. */
const QR_MARGIN = 4;

function QrCode({ rows }: { rows: readonly string[] }) {
  const squares = rows.flatMap((row, y) =>
    Array.from(row, (square, x) => (square === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const side = rows.length + 2 * QR_MARGIN;
  const viewBox = [-QR_MARGIN, -QR_MARGIN, side, side].join(" ");
  return (
    <svg class="transfer-qr" viewBox={viewBox} role="img" aria-label="QR code">
      <path d={squares.join("")} />
    </svg>
  );
}

/** It presses itself if the URL ends with `#code`, or with `#code=…` as a scanned QR code does. */
function EnterCodeButton() {
  const me = useMe();
  const { step, go, onClose } = useSteps<{ scanned?: boolean; found?: Player }>();
  const [code, setCode] = useState("");
  function ask(scanned: string): void {
    setCode(scanned);
    go({ scanned: scanned !== "" });
  }
  function askIfLinked(): void {
    const linked = new URLSearchParams(location.hash.slice(1)).get("code");
    if (linked === null) return;
    history.replaceState(null, "", location.pathname);
    ask(linked);
  }
  useLayoutEffect(askIfLinked, []);
  useEvent(window, "hashchange", askIfLinked);

  async function check(signal: AbortSignal) {
    const found = await send("POST /recoveries/preview", { body: { code } });
    if (!found.ok) return found;
    const mustAsk = found.player_id === me.player_id || (await hasSomethingToLose());
    if (signal.aborted) return found;
    if (!mustAsk) return redeem(code, me);
    go({ found });
    return found;
  }
  const found = step?.found;
  return (
    <>
      <button type="button" class="button" onClick={() => ask("")}>
        J’ai un code
      </button>
      {step && !found && (
        <Confirm title="Saisis ton code" confirmLabel="Continuer" act={check} onClose={onClose}>
          <p>
            {step.scanned
              ? "Continue seulement si ce code vient de ton propre profil."
              : "Sur ton autre appareil, ou dans ton navigateur, ouvre Profil puis « Ajouter un appareil ». Un code de récupération marche aussi."}
          </p>
          <DialogField
            value={code}
            onInput={setCode}
            maxLength={64}
            autocomplete="off"
            autocapitalize="characters"
          />
        </Confirm>
      )}
      {found && <SwitchTo found={found} code={code} onClose={onClose} />}
    </>
  );
}

function SwitchTo({ found, code, onClose }: { found: Player; code: string; onClose: () => void }) {
  const me = useMe();
  if (found.player_id === me.player_id)
    return (
      <Dialog title="C’est déjà toi" onClose={onClose}>
        <p>Ce code est celui du profil ouvert ici.</p>
      </Dialog>
    );
  return (
    <Confirm
      title={`Passer au profil « ${found.nickname} » ?`}
      confirmLabel="Changer"
      destructive
      act={() => redeem(code, me)}
      onClose={onClose}
    >
      <p>
        Tu as déjà joué ici sous le nom « <bdi>{me.nickname}</bdi> ». Les deux profils ne fusionnent
        pas : sans son propre code, celui-ci sera perdu. Pour le garder sur cet appareil, passe
        d’abord par « Changer de joueur ».
      </p>
      <RecoveryButton label="Lui créer un code d’abord" />
    </Confirm>
  );
}
