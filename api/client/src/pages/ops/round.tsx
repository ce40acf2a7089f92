// The page `/ops/rounds/ID`.
import { RoundPage } from "../../features/ops/round/round-page";
import { pageData } from "../../site/facts";
import { draw } from "../../ui/outside";

draw(<RoundPage round_id={pageData("roundId")} />);
