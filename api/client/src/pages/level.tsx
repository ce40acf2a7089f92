// The page `/parcours/LEVEL`: one level of the journey.
import { LevelPage } from "../features/solo/journey/level-page";
import { Connected } from "../site/connected";
import { pageData } from "../site/facts";
import { showPage } from "../site/page";

showPage(
  <Connected>
    <LevelPage number={Number(pageData("level"))} />
  </Connected>,
);
