// The page `/salon`: joining a room by its code, going back to one, or creating one.
import { HomeworkButton, OwnHomework } from "../features/challenge/homework/set-homework";
import { CodeForm } from "../features/room/code";
import { CreateRoom, OwnRooms } from "../features/room/create";
import { queryParam } from "../site/facts";
import { showPage } from "../site/page";
import { SignedIn } from "../site/signed-in";
import { Slot } from "../ui/outside";

showPage(
  <>
    <Slot id="code-form">
      <CodeForm />
    </Slot>
    <Slot id="create-room">
      <CreateRoom forClass={queryParam("classe") !== null} forClub={queryParam("club") !== null} />
    </Slot>
    <Slot id="homework">
      <HomeworkButton />
    </Slot>
    <SignedIn waiting={null} refused={() => null}>
      <Slot id="own">
        <OwnRooms />
        <OwnHomework />
      </Slot>
    </SignedIn>
  </>,
);
