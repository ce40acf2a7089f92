import { count } from "../../game/french/numbers";
import { Avatar, isolatedName } from "../../round/players/names";
import { useRead } from "../../server/cache";
import { Icon } from "../../ui/icons";

const POLL_MS = 5000;
const MAX_NAMES = 2;

/** A link to the arena, while someone whom the player follows is there. */
export function FollowedOnline() {
  const { data, error } = useRead(
    "GET /me/follows",
    {},
    { fresh: "told", every: (latest) => latest?.players.length !== 0 && POLL_MS },
  );
  const online = data?.players.filter((each) => each.online) ?? [];
  if (!online[0] || error) return null;
  const names = online.slice(0, MAX_NAMES).map((player) => isolatedName(player));
  if (online.length > MAX_NAMES) names.push(count(online.length - MAX_NAMES, "autre"));
  return (
    <a href="/arene">
      <Avatar of={online[0]} />
      <span>
        {new Intl.ListFormat("fr").format(names)} {online[1] ? "sont" : "est"} dans l’arène
      </span>
      <Icon name="send" />
    </a>
  );
}
