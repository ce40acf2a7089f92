// The page `/salon/CODE/ecran`: a room on a big screen.
import { BigScreen } from "../features/room/big-screen/big-screen";
import { InRoom, TURNING_ON } from "../features/room/in-room";
import { Connected } from "../site/connected";
import { pageData } from "../site/facts";
import { showPage } from "../site/page";

showPage(
  <Connected waiting={TURNING_ON}>
    <InRoom code={pageData("code")} isBigScreen>
      <BigScreen />
    </InRoom>
  </Connected>,
);
