// Live code: runs the reader's version of an excerpt in the figure beside it, and remembers it.

import { find, message, onClick, playerIn, starts } from "./dom.js";
import { languageSwitch } from "./language.js";
import { showReplaced } from "./replaced-versions.js";
import { reveal } from "./reveal.js";
import { onWriteElsewhere } from "./storage.js";

/** @typedef {{path: string, line: number, message: string}} Fault */

const TYPING_PAUSE_MS = 350;
/** The tab where an edit is made tries it first, so that a hang stays in that tab. */
const FOLLOWING_PAUSE_MS = 1500;
/** One keystroke or paste that takes away this many characters replaces the code. */
const REPLACING_LENGTH = 40;

/**
 * Resolves to the edit's faults once the GPU has come through a small frame of it.
 * @param {import("./dom.js").Player} player
 * @param {import("../../types/luz.js").ShaderEdit | null} edit
 */
async function tryOut(player, edit) {
  const faults = await player.edit(edit);
  if (edit && faults.length === 0) await player.frame({ width: 64, height: 36 });
  return faults;
}

export class LiveExcerpt {
  #root;
  #listing;
  #saved;
  #player;
  #place;
  #code;
  /** The shipped code that the edit was made to. */
  #base;
  /** Whether the reader typed this code here, so that typing on only continues it. */
  #isTypedHere = false;
  /** @type {"hung" | "stale" | undefined} Why the edit waits for the reader's word. */
  #held;
  /** @type {Fault[]} */
  #faults = [];
  /** @type {Promise<import("./editor.js").Editor | undefined> | undefined} */
  #editor;
  #isStored = true;
  /** Counts changes, so that a late result does not speak for newer code. */
  #turn = 0;

  /**
   * @param {HTMLElement} root
   * @param {import("./listing.js").Listing} listing
   * @param {import("./saved-edits.js").SavedEdit} saved
   */
  constructor(root, listing, saved) {
    const { path = "", first, last, suggested = "" } = root.dataset;
    this.#root = root;
    this.#listing = listing;
    this.#saved = saved;
    this.#player = playerIn(root);
    this.#place = { path, first: Number(first), last: Number(last) };
    this.#code = this.#base = listing.shipped;

    onClick('[data-action="edit"]', () => this.#toggleEditor(), root);
    onClick('[data-action="suggest"]', () => this.#adopt(suggested), root);
    onClick('[data-action="reset"]', () => this.#isEdited && this.#adopt(listing.shipped), root);
    onClick('[data-action="run"]', () => this.#adopt(this.#code), root);
    this.#player.addEventListener("error", (event) => {
      if (event instanceof CustomEvent && event.detail.kind === "edit") this.#holdAsHung();
    });
    languageSwitch.addEventListener("change", () => (this.#showCode(), this.#showStatus()));
    onWriteElsewhere(() => this.#follow(FOLLOWING_PAUSE_MS));
    this.#follow(0);
  }

  get #isEdited() {
    return this.#code !== this.#listing.shipped;
  }

  /**
   * Takes up what an earlier visit or another tab has stored.
   * @param {number} delay
   */
  #follow(delay) {
    const { shipped } = this.#listing;
    const edit = this.#saved.load() ?? { code: shipped, shipped };
    const isNews = edit.code !== this.#code || edit.shipped !== this.#base || this.#held;
    if (!isNews || !this.#isStored) return this.#showReplaced();
    this.#code = edit.code;
    this.#base = edit.shipped;
    this.#isTypedHere = false;
    this.#faults = [];
    this.#showCode();
    this.#after(delay, () => {
      const isStale = this.#base !== shipped;
      this.#held = this.#saved.load()?.unproven ? "hung" : isStale ? "stale" : undefined;
      if (!this.#isEdited) this.#held = undefined;
      this.#showStatus();
      if (!this.#held) this.#run({ isFirstTry: delay === 0 });
    });
  }

  /**
   * Runs `code` in place of the present version, at the reader's word.
   * @param {string} code
   */
  #adopt(code) {
    this.#held = undefined;
    this.#base = this.#listing.shipped;
    this.#change(code, { replaces: true, delay: 0 });
    this.#isTypedHere = false;
    this.#showCode();
    reveal(this.#player);
  }

  /** @param {string} text */
  #typed(text) {
    const code = this.#listing.fromReader(text);
    if (code === this.#code) return;
    const replaces = !this.#isTypedHere || this.#code.length - code.length >= REPLACING_LENGTH;
    this.#change(code, { replaces, delay: TYPING_PAUSE_MS });
    this.#isTypedHere = true;
    this.#showVersion();
  }

  /**
   * @param {string} code
   * @param {{replaces: boolean, delay: number}} how
   */
  #change(code, { replaces, delay }) {
    // Another tab may have stored something that this one has not yet heard of.
    const stored = this.#saved.load()?.code;
    const givingWay = new Set([replaces && this.#code, stored !== this.#code && stored]);
    const needNoKeeping = [code, this.#listing.shipped, this.#root.dataset.suggested];
    const isAllKept = [...givingWay].every(
      (old) => !old || needNoKeeping.includes(old) || this.#saved.keep(old),
    );
    this.#code = code;
    this.#faults = [];
    if (!this.#isEdited) {
      this.#held = undefined;
      this.#base = code;
    }
    // Where there is no room to keep the old version, it stays the stored one.
    this.#isStored = isAllKept && this.#save(this.#held === "hung");
    this.#after(delay, () => (this.#held ? this.#showStatus() : this.#run({ isFirstTry: true })));
  }

  /**
   * Does `action` after `delay`, unless the code has changed again by then.
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    const turn = ++this.#turn;
    setTimeout(() => turn === this.#turn && action(), delay);
  }

  /** @param {{isFirstTry: boolean}} options */
  async #run({ isFirstTry }) {
    const turn = this.#turn;
    const runs = await starts(this.#player);
    if (turn !== this.#turn) return;
    if (!runs) return this.#showStatus("no-player");
    // If the GPU takes the tab down with it, this mark is all that the next visit knows.
    if (isFirstTry) this.#mark(true);
    const edit = this.#isEdited ? { ...this.#place, code: this.#code } : null;
    const faults = await tryOut(this.#player, edit).catch(() => null);
    if (turn !== this.#turn) return;
    // A compiler that fails without a word has lost its context.
    if (!faults || faults.some((fault) => !fault.message)) return this.#holdAsHung();
    if (isFirstTry) this.#mark(false);
    this.#faults = faults;
    this.#showStatus();
  }

  #holdAsHung() {
    if (!this.#isEdited) return;
    this.#turn++;
    this.#held = "hung";
    this.#faults = [];
    this.#mark(true);
    this.#showStatus();
  }

  /**
   * Marks the stored edit, if it is still this one.
   * @param {boolean} unproven
   */
  #mark(unproven) {
    if (this.#saved.load()?.code === this.#code) this.#save(unproven);
  }

  /** @param {boolean} unproven */
  #save(unproven) {
    const edit = { code: this.#code, shipped: this.#base, unproven };
    return this.#saved.save(this.#isEdited ? edit : undefined) || !this.#isEdited;
  }

  #showCode() {
    this.#editor?.then((editor) => editor?.setCode(this.#listing.toReader(this.#code)));
    this.#showVersion();
  }

  /** All that follows the code but the editor. */
  #showVersion() {
    this.#root.classList.toggle("edited", this.#isEdited);
    find('[data-action="reset"]', this.#root).ariaDisabled = String(!this.#isEdited);
    this.#listing.show(this.#code, []);
    this.#showReplaced();
  }

  #showReplaced() {
    const others = this.#saved.replaced().filter(({ code }) => code !== this.#code);
    showReplaced(this.#root, others, {
      linesOf: (code) => this.#listing.linesOf(code),
      restore: (code) => this.#adopt(code),
      discard: (code) => (this.#saved.discard(code), this.#showReplaced()),
    });
  }

  /** @param {string} [notice] */
  #showStatus(notice = this.#held) {
    const { path, first } = this.#place;
    const last = first + this.#code.split("\n").length - 1;
    // An edit can break code outside the excerpt, which the reader cannot see here.
    const isInside = (/** @type {Fault} */ fault) =>
      fault.path === path && fault.line >= first && fault.line <= last;
    const describe = (/** @type {Fault} */ fault) =>
      message(
        "line",
        `${fault.line}${isInside(fault) ? "" : ` (${fault.path})`}: ${fault.message}`,
      );
    const notices = [notice, this.#faults.length > 0 && "fault", !this.#isStored && "unsaved"];
    find(".code-status", this.#root).replaceChildren(
      ...notices.flatMap((name) => (name ? message(name) : [])),
      ...this.#faults.slice(0, 3).map(describe),
    );
    const inside = this.#faults.filter(isInside);
    this.#listing.show(this.#code, inside);
    this.#editor?.then((editor) => editor?.showFaults(inside));
  }

  async #toggleEditor() {
    const [host, button] = [find(".editor", this.#root), find('[data-action="edit"]', this.#root)];
    const open = Boolean(host.hidden);
    this.#editor ??= import("./editor.js").then(
      ({ Editor }) =>
        new Editor(host, {
          code: this.#listing.toReader(this.#code),
          first: this.#place.first,
          label: this.#place.path,
          onChange: (text) => this.#typed(text),
          onLeave: () => button.focus(),
        }),
      () => (this.#editor = undefined),
    );
    const editor = await this.#editor;
    if (!editor) return this.#showStatus("no-editor");
    host.hidden = !open;
    button.ariaPressed = String(open);
    this.#showStatus();
    if (open) editor.focus();
  }
}
