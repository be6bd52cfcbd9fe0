// An activity in embed.html: it asks who the student is, keeps their work, and gives a link to hand in.
import { ATTRIBUTES, type Attributes, attributesOf } from "../../attributes/names.ts";
import { studentKey } from "../../attributes/student.ts";
import { setShown } from "../../dom.ts";
import { readAddress, toFragment } from "../link.ts";
import { board, byId, setUpCopying } from "../page.ts";
import { outlastsReload, savedAnswer, savedBoard, saveWork } from "./storage.ts";

const [link, nameBox] = [byId("hand-in-link"), byId("student")];
/** Share's HTML file has its problem in the tag, and not in the address. */
const builtIn = toFragment(attributesOf(board));
/** The address as it was given. */
let given = "";

const work = (): Attributes => ({ ...attributesOf(board), step: undefined });

/** Shows the form that asks for a name, or else the board with its link. */
function show(isRenaming = false): void {
  const { activity, student, vary } = board;
  const wantsName = activity && (vary || student !== null) && !student?.trim();
  const isAsking = setShown(byId("sign-in"), wantsName || isRenaming);
  setShown(board, !isAsking);
  setShown(byId("hand-in"), activity && !isAsking);
  setShown(byId("no-storage"), activity && !outlastsReload());
  setShown(byId("varies"), vary);
  nameBox.value = student ?? "";
  byId("rename").textContent = student || "Add your name";
  link.value = location.href.replace(/#.*/, "") + toFragment(work());
}

function signIn(event: Event): void {
  // A sandboxed frame may not submit a form.
  event.preventDefault();
  const student = nameBox.value.trim();
  nameBox.value = student;
  if (!nameBox.reportValidity()) return;
  // Answers to one student's board mean nothing on another's.
  const keepsBoard = !board.vary || studentKey(student) === studentKey(board.student ?? "");
  const answer = savedAnswer({ ...work(), student }) ?? (keepsBoard ? board.answer : null);
  Object.assign(board, { student, answer });
}

/** Sets the board from the address, now and whenever that changes, with any work that was done on it. */
export function keepWork(): void {
  const edits = new MutationObserver(() => {
    show();
    if (board.activity) saveWork(given, work());
  });
  const arrive = (): void => {
    given = location.hash || builtIn;
    readAddress(savedBoard(given) ?? given);
    if (board.student) board.answer ??= savedAnswer(work()) ?? null;
    edits.takeRecords();
    show();
  };
  arrive();
  addEventListener("hashchange", arrive);
  edits.observe(board, { attributeFilter: ATTRIBUTES.filter((name) => name !== "step") });
  link.addEventListener("focus", () => link.select());
  setUpCopying();
  byId("start").addEventListener("click", signIn);
  byId("rename").addEventListener("click", () => {
    show(true);
    nameBox.focus();
  });
}
