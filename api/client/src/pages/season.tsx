// A club's season: `/salon/CODE/saison` for its members, and `/club/ID` for anyone.
import { PublicSeason, RoomSeason } from "../features/room/club/season-page";
import { pageData } from "../site/facts";
import { showPage } from "../site/page";
import { SignedIn } from "../site/signed-in";

showPage(
  pageData("code") ? (
    <SignedIn>
      <RoomSeason code={pageData("code").toUpperCase()} />
    </SignedIn>
  ) : (
    <PublicSeason club_id={pageData("club")} />
  ),
);
