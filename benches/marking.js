// Marks a class. It runs inside mark.html.
import { expect, frame, heldFor, longestTask, ms } from "./support.js";

const CLASS_SIZE = 500;
const HOMEWORK = { start: "a1", target: "h8", activity: "predict", student: "", vary: "true", readonly: "true" };
const linkTo = (attributes) => `${new URL("embed.html", location.href)}#${new URLSearchParams(attributes)}`;

/** A row of a platform's CSV for each student, with every question of their own board answered rightly. */
async function handIns() {
  await import("/dist/knightwalk.js");
  const board = document.body.appendChild(document.createElement("knight-walk"));
  await Object.assign(board, { start: HOMEWORK.start, target: HOMEWORK.target, vary: true }).ready;
  const rows = Array.from({ length: CLASS_SIZE }, (_, number) => {
    board.student = `Student ${number}`;
    const answers = [...board.search].flatMap(({ kind, from, square }, index) =>
      kind === "expand" && from ? `${index + 1}:${square}` : [],
    );
    return `${number},"${linkTo({ answer: answers.join(" "), ...HOMEWORK, student: board.student })}"`;
  });
  board.remove();
  return rows.join("\n");
}

export async function measureMarking() {
  const [homework, picker, csv] = ["homework", "files", "csv"].map((id) => document.getElementById(id));
  const chosen = new DataTransfer();
  chosen.items.add(new File([await handIns()], "class.csv"));
  [homework.value, picker.files] = [linkTo(HOMEWORK), chosen.files];
  const began = performance.now();
  const longest = await longestTask(async () => {
    picker.dispatchEvent(new Event("change"));
    while (csv.hidden) await frame();
  });
  const took = performance.now() - began;
  const isFull = ({ cells }) => cells[1].textContent > 0 && cells[1].textContent === cells[2].textContent;
  expect([...document.getElementById("rows").rows].filter(isFull).length, CLASS_SIZE);
  return [`${CLASS_SIZE} varied BFS predictions on 8×8: ${ms(took)}, ${heldFor(longest)}`];
}
