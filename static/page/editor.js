// The shader editor. It is a chunk of its own, fetched when a reader first opens it.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import {
  HighlightStyle,
  StreamLanguage,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { shader } from "@codemirror/legacy-modes/mode/clike";
import { StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: "var(--code-comment)" },
  { tag: [tags.number, tags.atom, tags.bool], color: "var(--code-number)" },
  { tag: [tags.keyword, tags.meta], color: "var(--code-keyword)" },
  { tag: tags.typeName, color: "var(--code-type)" },
]);

/** The same measures as the listing in code.css, so that nothing moves when the editor opens. */
const THEME = EditorView.theme({
  "&.cm-focused": { outline: "2px solid var(--accent)" },
  ".cm-scroller": { font: "inherit" },
  ".cm-content": { padding: "1em 0", caretColor: "var(--text)" },
  ".cm-line": { padding: "0 1em 0 0" },
  ".cm-gutters": { background: "var(--surface)", color: "var(--code-comment)", border: "none" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "3.8em", padding: "0 1.2em 0 0" },
  "[data-fault]": { background: "var(--fault-wash)" },
  "[data-fault]::after": {
    content: "attr(data-fault)",
    display: "block",
    color: "var(--fault)",
    whiteSpace: "pre-wrap",
  },
});

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const setFaults = StateEffect.define();

const FAULTS = StateField.define({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(setFaults))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #view;
  #first;

  /**
   * @param {HTMLElement} host
   * @param {object} options
   * @param {string} options.code
   * @param {number} options.first The number of its first line.
   * @param {string} options.label
   * @param {(code: string) => void} options.onChange The reader has changed the code.
   * @param {() => void} options.onLeave Escape was pressed. Tab leaves by itself.
   */
  constructor(host, { code, first, label, onChange, onLeave }) {
    // In a shadow root CodeMirror adopts its styles, which a strict content policy allows.
    const root = host.attachShadow({ mode: "open" });
    const leave = () => (onLeave(), true);
    this.#first = first;
    this.#view = new EditorView({
      doc: code,
      parent: root,
      root,
      extensions: [
        StreamLanguage.define(shader),
        syntaxHighlighting(COLOURS),
        indentUnit.of("    "),
        lineNumbers({ formatNumber: (line) => String(first + line - 1) }),
        history(),
        keymap.of([{ key: "Escape", run: leave }, ...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          const isTyped = !transactions.some((one) => one.annotation(Transaction.remote));
          if (docChanged && isTyped) onChange(state.doc.toString());
        }),
        FAULTS,
        THEME,
      ],
    });
  }

  focus() {
    this.#view.focus();
  }

  /** @param {string} code */
  setCode(code) {
    const { doc } = this.#view.state;
    if (code === doc.toString()) return;
    this.#view.dispatch({
      changes: { from: 0, to: doc.length, insert: code },
      annotations: Transaction.remote.of(true),
    });
  }

  /**
   * Writes the first fault of each line under that line.
   * @param {{line: number, message: string}[]} faults
   */
  showFaults(faults) {
    const { doc } = this.#view.state;
    const lastFirst = [...faults].reverse();
    const byLine = new Map(lastFirst.map(({ line, message }) => [line - this.#first + 1, message]));
    const marks = [...byLine]
      .filter(([line]) => line <= doc.lines)
      .map(([line, message]) =>
        Decoration.line({ attributes: { "data-fault": message } }).range(doc.line(line).from),
      );
    this.#view.dispatch({ effects: setFaults.of(Decoration.set(marks, true)) });
  }
}
