// What several of the big screen's views have.
import { useState } from "preact/hooks";

import { count } from "../../../game/french/numbers";
import { isCrowd } from "../../../round/players/shortlist";
import { useEvent, useEvery } from "../../../ui/hooks";
import { keepsFocus, type Parent } from "../../../ui/parts";
import { useRoom } from "../in-room";
import { attending, MembersTitle, Roster, standingsThen } from "../members";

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

/** How many of a crowd are shown at once. */
const A_PAGE = { half: 24, whole: 42 };
const PAGE_MS = 8000;

/**
 * Lists the members, sized so that all of them fit: nobody can scroll a big screen. A crowd's pages
 * turn by themselves, but beside a podium the leaders stay.
 */
export function AllMembers({ totals = false, whole = false }) {
  const { room } = useRoom();
  const all = totals ? standingsThen(attending(room), room) : attending(room);
  const share = whole ? "whole" : "half";
  const size = isCrowd(all) ? A_PAGE[share] : all.length || 1;
  const pages = Math.ceil(all.length / size) || 1;
  const turning = pages > 1 && (whole || !totals);
  const [turns, setTurns] = useState(0);
  useEvery(turning ? PAGE_MS : null, () => setTurns(turns + 1));
  const page = turns % pages;
  const listed = all.slice(page * size, (page + 1) * size);
  const steps = COLUMN_STEPS[share];
  const columns = 1 + steps.filter((step) => size > step).length;
  const rows = Math.max(8, Math.ceil(size / columns));
  return (
    <section class="panel all-members">
      <MembersTitle totals={totals} />
      <div style={{ "--columns": columns, "--rows": rows }}>
        <Roster of={listed} />
      </div>
      {pages > 1 && (
        <p class="others">
          {turning ? `Page ${page + 1} sur ${pages}` : `et ${count(all.length - size, "autre")}`}
        </p>
      )}
    </section>
  );
}
