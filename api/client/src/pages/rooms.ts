import { codeForm } from "../room/code";
import { openingForm } from "../room/opening";
import { slot } from "../ui/dom";

slot("join").append(codeForm());
slot("open").append(openingForm());
