import { confirm } from "../ui/dialog";
import { WordListField } from "../weeks-words/list-field";
import type { Start } from "./choices";
import { SizeSwitch } from "./size-switch";

export function askForWords(start: Start, words: readonly string[] = []): void {
  const [list, sizeSwitch] = [new WordListField(), new SizeSwitch()];
  list.fill(words);
  confirm({
    title: "Une grille avec tes mots",
    body: [list.element, sizeSwitch.element],
    confirmLabel: "Créer la grille",
    act: () => start({ words: list.read(), size: sizeSwitch.size }),
  });
}
