// The page `/devoir/CODE`: who has played a shared grid.
import { HomeworkPage } from "../features/challenge/homework/homework-page";
import { pageData } from "../site/facts";
import { showPage } from "../site/page";

showPage(<HomeworkPage code={pageData("code")} />);
