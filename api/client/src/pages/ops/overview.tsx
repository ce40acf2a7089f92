// The page `/ops`.
import { OverviewPage } from "../../features/ops/overview/overview-page";
import { draw } from "../../ui/outside";

draw(<OverviewPage />);
