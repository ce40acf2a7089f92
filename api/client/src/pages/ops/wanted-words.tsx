// The page `/ops/wanted-words`.
import { WantedWordsPage } from "../../features/ops/wanted-words-page";
import { draw } from "../../ui/outside";

draw(<WantedWordsPage />);
