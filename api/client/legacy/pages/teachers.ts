// The page `/classe`: how to use the game with a class or a club.
import "../site/every-page";

import { askForHomework } from "../homework/form";
import { elementById } from "../ui/dom";

elementById("homework").addEventListener("click", () => askForHomework());
