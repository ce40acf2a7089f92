// The pages `/arene/direct` and `/arene/ecran`: the arena for those who only watch.
import { Watch } from "../features/watch/watch";
import { pageData } from "../site/facts";
import { showPage, siteStatusIsTold } from "../site/page";

siteStatusIsTold.value = true;
showPage(<Watch bare={!!pageData("bare")} />);
