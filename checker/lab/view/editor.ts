// CodeMirror, with one line marked as the current one and others as at fault.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { LAB_LANGUAGES, type LabLanguageId } from "../../languages/index.ts";

const GRAMMARS = { python: pythonLanguage, javascript: javascriptLanguage };

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, class: "keyword" },
  { tag: [tags.number, tags.bool, tags.null], class: "number" },
  { tag: tags.string, class: "string" },
  { tag: tags.comment, class: "comment" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)], class: "defined" },
]);

const setMarks = StateEffect.define<DecorationSet>();
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { docChanged, effects }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? (docChanged ? Decoration.none : old),
  provide: (field) => EditorView.decorations.from(field),
});

export interface EditorListeners {
  onEdit(text: string): void;
  onRun(): void;
}

export class Editor {
  readonly #view: EditorView;

  constructor(
    parent: Element,
    root: ShadowRoot,
    readonly listeners: EditorListeners,
  ) {
    this.#view = new EditorView({ parent, root });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** An edit like any other: it can be undone. */
  set text(insert: string) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
  }

  /** Shows another text, with no history. */
  open(doc: string, language: LabLanguageId): void {
    const { onEdit, onRun } = this.listeners;
    const run = (): boolean => {
      onRun();
      return true;
    };
    const extensions = [
      GRAMMARS[language],
      indentUnit.of(LAB_LANGUAGES[language].indent),
      lineNumbers(),
      EditorView.lineWrapping,
      history(),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(COLOURS),
      marks,
      keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({ "aria-label": "Program", "aria-describedby": "keys", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onEdit(state.doc.toString())),
    ];
    this.#view.setState(EditorState.create({ doc, extensions }));
  }

  #line(number: number | undefined): { from: number; text: string } | undefined {
    const { doc } = this.#view.state;
    return number && number >= 1 && number <= doc.lines ? doc.line(number) : undefined;
  }

  lineText(number: number): string {
    return this.#line(number)?.text.trim() ?? "";
  }

  mark(current: number | undefined, faults: number[]): void {
    const decorate = (number: number | undefined, name: string) => {
      const line = this.#line(number);
      return line ? [Decoration.line({ class: name }).range(line.from)] : [];
    };
    const ranges = [...decorate(current, "current"), ...faults.flatMap((line) => decorate(line, "fault"))];
    this.#view.dispatch({ effects: setMarks.of(Decoration.set(ranges, true)) });
  }

  /** Brings a line into view within the editor. The page around it stays where it is. */
  reveal(number: number | undefined): void {
    const line = this.#line(number);
    if (!line) return;
    const { top, bottom } = this.#view.lineBlockAt(line.from);
    const scroller = this.#view.scrollDOM;
    if (top < scroller.scrollTop || bottom + 8 > scroller.scrollTop + scroller.clientHeight)
      scroller.scrollTop = top - scroller.clientHeight / 2;
  }

  goTo(number: number): void {
    const line = this.#line(number);
    if (!line) return;
    this.#view.dispatch({ selection: { anchor: line.from + line.text.search(/\S|$/) }, scrollIntoView: true });
    this.#view.focus();
  }
}
