import { dayAndTime } from "../../game/french/dates";
import { useSampled } from "../../ui/hooks";

/** « demain à 20:30 », which a page that is left open overnight corrects. */
export function When({ at }: { at: number }) {
  return <>{useSampled(() => dayAndTime(at, Date.now()), 60_000)}</>;
}
