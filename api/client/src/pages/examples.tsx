// The pages of rules and tips, which the server draws.
import { Examples } from "../features/rules/examples";
import { showPage } from "../site/page";

showPage(<Examples />);
