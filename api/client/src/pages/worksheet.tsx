// The page `/fiche`: a grid to print, with its answers.
import { WorksheetPage } from "../features/worksheet/worksheet-page";
import { showPage } from "../site/page";
import { SignedIn } from "../site/signed-in";

showPage(
  <SignedIn>
    <WorksheetPage />
  </SignedIn>,
);
