import { When } from "../../../round/match/when";
import type { Calendar } from "../../../server/protocol";
import { calendarDetails } from "./wording";

export function NextMatch({ of: calendar }: { of: Calendar }) {
  const { starts_at } = calendar;
  return (
    starts_at !== null && (
      <p class="next-match">
        <b>
          <When at={starts_at} />
        </b>{" "}
        {calendarDetails(starts_at, calendar)}
      </p>
    )
  );
}
