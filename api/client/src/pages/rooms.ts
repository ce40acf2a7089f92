import { codeForm } from "../room/code";
import { openingForm } from "../room/create-form";
import { slot } from "../ui/dom";

slot("join").append(codeForm());
slot("open").append(openingForm());
