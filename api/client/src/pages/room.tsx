// The page `/salon/CODE`: a private room, for one of its members.
import { KNOCKING } from "../features/room/in-room";
import { RoomPage } from "../features/room/room-page";
import { Connected } from "../site/connected";
import { pageData } from "../site/facts";
import { showPage } from "../site/page";

showPage(
  <Connected waiting={KNOCKING}>
    <RoomPage code={pageData("code")} />
  </Connected>,
);
