// The home page, which the server draws.
import { Home } from "../features/home/home";
import { showPage } from "../site/page";

showPage(<Home />);
