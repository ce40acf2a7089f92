// The page `/ops/notice`.
import { NoticePage } from "../../features/ops/notice-page";
import { draw } from "../../ui/outside";

draw(<NoticePage />);
