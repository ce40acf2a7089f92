// The page `/ops/audit`.
import { AuditPage } from "../../features/ops/audit-page";
import { draw } from "../../ui/outside";

draw(<AuditPage />);
