// The page `/salon`: joining a room by its code, or creating one.
import { codeForm } from "../room/code";
import { createRoomForm } from "../room/create-form";
import { elementById } from "../ui/dom";

elementById("join").append(codeForm());
elementById("open").append(createRoomForm());
