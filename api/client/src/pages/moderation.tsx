// The page `/moderation`. The server gives it a CSRF token only once a moderator has signed in.
import { ModerationPage, SignIn } from "../features/moderation/moderation-page";
import { meta } from "../site/facts";
import { showPage } from "../site/page";

showPage(meta("csrf-token") ? <ModerationPage /> : <SignIn />);
