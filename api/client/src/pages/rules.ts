import { Board } from "../board/board";
import { Grid } from "../game/grid";
import { fold } from "../game/words";

for (const example of document.querySelectorAll<HTMLElement>("[data-grid]")) {
  const board = new Board(new Grid(example.dataset.grid ?? ""));
  board.show(board.grid.follow(fold(example.dataset.word ?? "")));
  example.append(board.element);
}
