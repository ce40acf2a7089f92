// The page `/ops/rounds`.
import { RoundsPage } from "../../features/ops/rounds-page";
import { draw } from "../../ui/outside";

draw(<RoundsPage />);
