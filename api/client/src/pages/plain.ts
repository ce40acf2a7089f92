// The script of the pages that have none of their own.
import { showPage } from "../site/page";

showPage();
