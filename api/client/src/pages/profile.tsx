// The page `/profil`: the player's statistics, history, devices, recovery code and data.
import { ProfilePage, Refused } from "../features/profile/profile-page";
import { showPage } from "../site/page";
import { SignedIn } from "../site/signed-in";

showPage(
  <SignedIn refused={(error) => <Refused error={error} />}>
    <ProfilePage />
  </SignedIn>,
);
