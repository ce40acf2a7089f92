// Dialogs. One belongs to the component that draws it, so it closes when that screen goes.
import {
  type ButtonHTMLAttributes,
  type ComponentChildren,
  createContext,
  createPortal,
} from "preact";
import { useContext, useId, useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Refusal } from "../server/reply";
import { type Act, useAction } from "./action";
import { classes } from "./hooks";
import { explain, labels } from "./labels";
import type { Parent } from "./parts";

const Close = createContext<() => void>(() => undefined);
const TitleId = createContext("");

/** For a dialog's main field, as its `aria-labelledby`. */
export const useDialogTitleId = () => useContext(TitleId);

/** A button that opens the dialog that is its child. `label` is what it shows. */
export function DialogButton({
  label,
  children,
  ...button
}: Omit<ButtonHTMLAttributes, "label"> & { label: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" {...button} onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && <Close.Provider value={() => setOpen(false)}>{children}</Close.Provider>}
    </>
  );
}

export interface DialogProps extends Parent {
  readonly title: string;
  readonly class?: string;
  /** Stops drawing the dialog. The child of a `DialogButton` needs none. */
  readonly onClose?: () => void;
}

interface FrameProps extends DialogProps {
  readonly buttons: (close: () => void) => ComponentChildren;
  readonly onSubmit: (close: () => void) => void;
}

function Frame({ title, class: kind, onClose, buttons, onSubmit, children }: FrameProps) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const closeOpener = useContext(Close);
  const close = onClose ?? closeOpener;
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    // Closing it before it goes gives the focus back.
    return () => shown?.close();
  }, []);
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit(close);
  }
  return createPortal(
    <dialog ref={dialog} class={classes("dialog", kind)} aria-labelledby={id} onCancel={close}>
      <form onSubmit={submit}>
        <h2 id={id}>{title}</h2>
        <TitleId.Provider value={id}>{children}</TitleId.Provider>
        <div class="actions">{buttons(close)}</div>
      </form>
    </dialog>,
    document.body,
  );
}

/** A dialog that only tells. */
export function Dialog(props: DialogProps) {
  const buttons = () => <button class="button">{labels().close}</button>;
  return <Frame {...props} buttons={buttons} onSubmit={(close) => close()} />;
}

export interface ConfirmProps extends DialogProps {
  readonly confirmLabel: string;
  /** Whether confirming loses something for good. The button is then styled as a warning. */
  readonly destructive?: boolean;
  readonly act: Act;
}

/** Asks for confirmation, then calls `act`. A refusal is shown in the dialog, which stays open. */
export function Confirm({ confirmLabel, destructive, act, children, ...dialog }: ConfirmProps) {
  const { run, busy, error } = useAction();
  const buttons = (close: () => void) => (
    <>
      <button type="button" class="button" onClick={close}>
        {labels().cancel}
      </button>
      <button class={destructive ? "button destructive" : "button primary"} aria-disabled={busy}>
        {confirmLabel}
      </button>
    </>
  );
  return (
    <Frame
      {...dialog}
      buttons={buttons}
      onSubmit={(close) => void run(act).then((done) => done && close())}
    >
      {children}
      <Problem error={error} />
    </Frame>
  );
}

/** Where a form says why it was refused. It is always there, so that screen readers hear it. */
export function Problem({ error }: { error: Refusal | null }) {
  return (
    <p class="problem" role="alert">
      {error && explain(error)}
    </p>
  );
}

interface TextFieldProps {
  readonly value: string;
  readonly onInput: (value: string) => void;
  readonly maxLength?: number;
  readonly autocomplete?: string;
  readonly autocapitalize?: "characters";
}

/** The one field of a dialog, which its title names. It opens with its text selected. */
export function DialogField({ onInput, ...field }: TextFieldProps) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.select(), []);
  return (
    <input
      ref={input}
      required
      spellcheck={false}
      aria-labelledby={useDialogTitleId()}
      {...field}
      onInput={({ currentTarget }) => onInput(currentTarget.value)}
    />
  );
}
