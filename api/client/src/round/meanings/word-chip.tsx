import { plural } from "../../game/french/numbers";
import type { OwnWord } from "../../server/protocol";
import { Dialog, DialogButton } from "../../ui/dialog";
import { classes } from "../../ui/hooks";
import { type Parent, Spoken } from "../../ui/parts";
import { Meaning } from "./meaning";

interface ChipProps extends Parent {
  readonly word: Pick<OwnWord, "key" | "display" | "points"> &
    Partial<OwnWord> & { readonly cancelled?: boolean };
  /** Whether it has its other spellings too. */
  readonly whole?: boolean;
}

/** A word, and what it is worth. */
export function WordChip({ word, whole, children }: ChipProps) {
  const { key, display, spellings, points, cancelled } = word;
  const [usual = display, ...others] = whole ? (spellings ?? []) : [];
  const Text = cancelled ? "s" : "span";
  return (
    <span class={classes("chip", cancelled && "cancelled")} data-key={key}>
      <Text translate={false}>
        {usual}
        <small>{others.map((spelling) => `, ${spelling}`)}</small>
      </Text>{" "}
      <b>{points}</b>
      <Spoken>{` ${plural(points, "point")}${cancelled ? ", barré" : ""}`}</Spoken>
      {children}
    </span>
  );
}

/** Makes a word open its meaning when tapped. One that the server has masked is left as it is. */
export function WordButton({
  word,
  children,
}: Parent & { word: { readonly key: string | null; readonly display: string | null } }) {
  if (!word.key || !word.display || word.key.includes("*")) return <>{children}</>;
  return (
    <DialogButton class="word-button" aria-haspopup="dialog" label={children}>
      <Dialog class="meaning-dialog" title={word.display}>
        <Meaning of={word.display} />
      </Dialog>
    </DialogButton>
  );
}
