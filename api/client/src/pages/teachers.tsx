// The page `/classe`: how to use the game with a class or a club.
import { HomeworkButton } from "../features/challenge/homework/set-homework";
import { showPage } from "../site/page";
import { Slot } from "../ui/outside";

showPage(
  <Slot id="homework">
    <HomeworkButton />
  </Slot>,
);
