// What several of the big screen's views have.
import { useEvent } from "../../../ui/hooks";
import { keepsFocus, type Parent } from "../../../ui/parts";
import { useRoom } from "../in-room";
import { MembersTitle, playersOf, Roster, standingsThenOthers } from "../members";

const KEYCAPS: Partial<Record<string, string>> = {
  " ": "Espace",
  ArrowLeft: "←",
  ArrowRight: "→",
  Enter: "Entrée",
};

/**
 * A button that shows its key, for a host who is away from the mouse. A click gives it no focus,
 * which would take Space and Enter from the others.
 */
export function Shortcut({ press, act, children }: Parent & { press: string; act: () => void }) {
  useEvent(document, "keydown", (event) => {
    const { target, key, ctrlKey, metaKey, altKey } = event;
    const takers = key === " " || key === "Enter" ? "dialog *, button, a" : "dialog *";
    if (key.toLowerCase() !== press.toLowerCase() || ctrlKey || metaKey || altKey) return;
    if (target instanceof Element && target.matches(takers)) return;
    event.preventDefault();
    act();
  });
  return (
    <button type="button" class="shortcut" {...keepsFocus} onClick={act}>
      <kbd>{KEYCAPS[press] ?? press}</kbd> {children}
    </button>
  );
}

/** The headcounts past which the list takes another column, by how much of the screen it has. */
const COLUMN_STEPS = { half: [8, 34], whole: [8, 20, 42] };

/** Lists every member, sized so that all of them fit: nobody can scroll a big screen. */
export function AllMembers({ totals = false, whole = false }) {
  const { room } = useRoom();
  const listed = totals ? standingsThenOthers(room) : playersOf(room);
  const steps = COLUMN_STEPS[whole ? "whole" : "half"];
  const columns = 1 + steps.filter((step) => listed.length > step).length;
  const rows = Math.max(8, Math.ceil(listed.length / columns));
  return (
    <section class="panel all-members">
      <MembersTitle totals={totals} />
      <div style={{ "--columns": columns, "--rows": rows }}>
        <Roster of={listed} />
      </div>
    </section>
  );
}
