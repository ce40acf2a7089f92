// The page `/ops/tournaments`.
import { TournamentsPage } from "../../features/ops/tournaments-page";
import { draw } from "../../ui/outside";

draw(<TournamentsPage />);
