// What stands in for a screen that is on its way or can't be shown.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import type { Read } from "../server/cache";
import { isTransient, type Refusal, SIGNED_OUT } from "../server/reply";
import { classes } from "./hooks";
import { Icon } from "./icons";
import { explain, labels } from "./labels";
import { Slot } from "./outside";
import type { Parent } from "./parts";

interface NoticeProps extends Parent {
  /** A short word, which the dice spell. */
  readonly dice: string;
  readonly title: string;
  readonly text: string;
  readonly class?: string;
}

/** A full-screen notice. Its children are what the player can do. `templates/notice.html` is its twin. */
export function Notice({ dice, title, text, class: kind = "halted", children }: NoticeProps) {
  return (
    // Search engines may not call the API, and must not quote the error that they get.
    <section class={`notice ${kind}`} data-nosnippet>
      <div class="notice-dice" aria-hidden="true" translate={false}>
        {Array.from(dice, (face) => (
          <span>{face}</span>
        ))}
      </div>
      <div role="status">
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      {children}
    </section>
  );
}

export function Waiting({ dice = "MOT", title = "Un instant…", text = "La page arrive." }) {
  return <Notice class="waiting" dice={dice} title={title} text={text} />;
}

export function BannedNotice({ children }: Parent) {
  const text = "La personne qui gère ce site a exclu ton profil du jeu. Tes données restent à toi.";
  return (
    <Notice dice="STOP" title="Tu ne peux plus jouer ici" text={text}>
      {children}
    </Notice>
  );
}

const reload = () => location.reload();

export function ErrorNotice({ error, retry = reload }: { error: Refusal; retry?: () => void }) {
  if (error.code === "banned")
    return (
      <BannedNotice>
        <a class="button" href="/profil">
          Mes données
        </a>
      </BannedNotice>
    );
  if (error.code === "bad_token")
    return (
      <Notice dice="FIN" title="Ton profil n’est plus ouvert ici" text={SIGNED_OUT}>
        <div class="actions">
          <button type="button" class="button primary" onClick={reload}>
            Nouveau pseudo
          </button>
          <a class="button" href="/profil#code">
            J’ai un code
          </a>
        </div>
      </Notice>
    );
  return (
    <Notice dice="ZUT" title={labels().stuck} text={explain(error)}>
      <button type="button" class="button primary" onClick={retry}>
        {labels().retry}
      </button>
    </Notice>
  );
}

interface LoadedProps<T> {
  readonly read: Read<T>;
  readonly children: (data: T) => ComponentChildren;
  readonly waiting?: ComponentChildren;
  /** What to show for a refusal, by its code. */
  readonly refusals?: Partial<Record<string, ComponentChildren>>;
  /** For a part of a screen: a failure is one line, and not a full-screen notice. */
  readonly inline?: boolean;
}

/** Draws what was read, or else the wait or the failure. What is shown stays through an outage. */
export function Loaded<T>({ read, children, waiting, refusals, inline }: LoadedProps<T>) {
  const { data, error, refetch } = read;
  if (data !== undefined && (!error || isTransient(error))) return <>{children(data)}</>;
  if (!error) return <>{waiting ?? (!inline && <Waiting />)}</>;
  if (refusals?.[error.code]) return <>{refusals[error.code]}</>;
  if (!inline) return <ErrorNotice error={error} retry={refetch} />;
  return (
    <>
      <p>{explain(error)}</p>
      <button type="button" class="button small" onClick={refetch}>
        {labels().retry}
      </button>
    </>
  );
}

/** A sentence above the page, until it is dismissed. The page stays usable meanwhile. */
export function PageNote(props: Parent & { class?: string; onClose?: () => void }) {
  const [closed, setClosed] = useState(false);
  function close(): void {
    setClosed(true);
    props.onClose?.();
  }
  return closed ? null : (
    <Slot id="notes">
      <div class={classes("page-note", props.class)}>
        <p role="status">{props.children}</p>
        <button type="button" aria-label="Fermer ce message" onClick={close}>
          <Icon name="cross" />
        </button>
      </div>
    </Slot>
  );
}
