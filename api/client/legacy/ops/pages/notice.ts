// The page `/ops/notice`: what the operator is telling players, and the form that changes it.
import type { CurrentNotice, NewNotice } from "../../server/protocol";
import { whileBusy } from "../../ui/busy-button";
import { elementById, html } from "../../ui/dom";
import { panel } from "../../ui/panel";
import { clearNoticeButton } from "../action-buttons";
import { opsGet, opsSend } from "../api";
import { toast } from "../components/toast";
import { dateAndTime } from "../format";
import { pollAndDraw, refresh } from "../live/polling";

const field = (id: string) => elementById(id) as HTMLInputElement;

async function send(): Promise<void> {
  const notice: NewNotice = {
    text: field("text").value,
    minutes: field("minutes").valueAsNumber || null,
  };
  toast(await opsSend("PUT", "/notice", notice));
  refresh();
}

elementById("new-notice").addEventListener("submit", (event) => {
  event.preventDefault();
  void whileBusy(elementById("show"), send);
});

pollAndDraw(
  () => opsGet<CurrentNotice>("/notice"),
  ({ notice }) => {
    if (!notice) return [html("p", { class: "nothing panel" }, "Players see no notice.")];
    const end = notice.ends_at === null ? "you clear it" : dateAndTime(notice.ends_at);
    return [
      panel(
        "current-notice",
        "Players see",
        html("p", { lang: "fr" }, notice.text),
        html("p", { class: "remark" }, `Until ${end}.`),
        html("div", { class: "buttons" }, clearNoticeButton()),
      ),
    ];
  },
);
