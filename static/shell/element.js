// The public face of <luz-player>. docs/embedding.md is its reference.

import { isOn, langOf } from "./attributes.js";
import { capture } from "./capture.js";
import { Display } from "./display.js";
import { Driver } from "./driver.js";
import { perform } from "./effects.js";
import { renderer } from "./engine.js";
import { Failure } from "./failure.js";
import { listenToControls, listenToPointers } from "./input.js";
import { listenToKeys } from "./keyboard.js";
import { stopPresenting, togglePresenting } from "./presenting.js";
import { Skin } from "./skin.js";
import { watch } from "./surroundings.js";

const TEXTS = ["lesson", "controls", "poster"];
const FLAGS = ["autoplay", "loop", "bilingual", "fill", "paper"];
/** Code that loses the context twice in being compiled is to blame for it. */
const EDIT_TRIES = 2;

/**
 * A number, a string or `null`, which is all that Rust takes.
 * @param {unknown} value
 */
function plain(value) {
  if (typeof value === "boolean") return value ? "on" : "off";
  if (value === null || typeof value === "number" || typeof value === "string") return value;
  return typeof value === "object" ? Object.prototype.toString.call(value) : String(value);
}

export class LuzPlayer extends (globalThis.HTMLElement ?? Object) {
  #skin = new Skin(this);
  /** @type {Driver} */
  #driver = new Driver(this, {
    restart: () => this.#skin.wait(),
    refresh: () => this.#display.refresh(),
    wake: () => this.#display.wake(),
    perform: (effect) => perform(effect, this.#driver, this.#skin, this.#display),
  });
  #display = new Display(this.#driver, this.#skin);
  /** @type {(() => void) | undefined} */
  #unwatch;

  static {
    for (const name of [...TEXTS, ...FLAGS]) {
      const isFlag = FLAGS.includes(name);
      Object.defineProperty(this.prototype, name, {
        get() {
          return isFlag ? isOn(this, name) : (this.getAttribute(name) ?? "");
        },
        set(value) {
          const isOff = isFlag ? value !== "" && (!value || value === "false") : value == null;
          if (isOff) this.removeAttribute(name);
          else this.setAttribute(name, isFlag ? "" : value);
        },
      });
    }
  }

  constructor() {
    super();
    for (const listen of [listenToControls, listenToPointers, listenToKeys]) {
      listen(this.#driver, this.#skin);
    }
    this.#skin.get("canvas").addEventListener("contextrestored", () => this.#display.redraw());
  }

  connectedCallback() {
    // Properties given before the element was defined would hide its own.
    for (const name of [...TEXTS, ...FLAGS, "query", "currentTime"]) {
      if (Object.hasOwn(this, name)) {
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
    }
    this.#display.refresh();
    this.#unwatch?.();
    this.#unwatch = watch(this, this.#skin.get("stage"), this.#display);
  }

  disconnectedCallback() {
    this.#unwatch?.();
    this.#display.see(false);
    stopPresenting(this.#skin);
  }

  adoptedCallback() {
    this.#skin.adoptStyles();
  }

  /**
   * @template Result
   * @param {(player: import("luz:engine").Player) => Result} read
   */
  #read(read) {
    return this.#driver.flush().use(read, false);
  }

  get ready() {
    return this.#driver.flush().start();
  }

  get currentTime() {
    return this.#read((player) => player.time()) ?? 0;
  }

  set currentTime(seconds) {
    const time = Number(seconds);
    if (!Number.isFinite(time)) throw new TypeError("currentTime must be a finite number.");
    this.#driver.command((player) => player.seek(time));
  }

  get duration() {
    return this.#read((player) => player.duration()) ?? NaN;
  }

  get paused() {
    return !this.#display.isPlaying;
  }

  play() {
    this.#driver.command((player) => player.set_playing(true), false);
    return this.#driver.retry();
  }

  pause() {
    this.#driver.command((player) => player.set_playing(false), false);
  }

  /** @param {Record<string, unknown>} settings */
  set(settings) {
    if (!settings || typeof settings !== "object") {
      throw new TypeError("set() takes {name: value}.");
    }
    const [names, values] = [Object.keys(settings), Object.values(settings).map(plain)];
    this.#driver.command((player) => player.set(names, values));
  }

  reset() {
    this.#driver.command((player) => player.unpin_all());
  }

  restore() {
    this.#driver.command((player) => player.restore());
  }

  get state() {
    return this.#read((player) => player.state()) ?? {};
  }

  get query() {
    return this.#read((player) => player.query()) ?? "";
  }

  set query(query) {
    const raw = String(query ?? "");
    this.#driver.command((player) => player.follow(raw), false);
  }

  get chapters() {
    return this.#read((player) => player.chapters()) ?? [];
  }

  get readings() {
    try {
      this.#driver.flush().use((player) => {
        const gpu = renderer();
        if (gpu) player.measure(gpu);
      });
    } catch {
      // The context was lost, and the readings that need it are left out.
    }
    return this.#read((player) => player.readings()) ?? {};
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  probe(x, y) {
    const [across, down] = [x, y].map(Number);
    if (![across, down].every((side) => side >= 0 && side <= 1)) {
      throw new RangeError("probe(x, y) takes numbers from 0 to 1.");
    }
    return this.#read((player) => player.probe(across, down)) ?? null;
  }

  /** @param {number | string} result */
  check(result) {
    const given = plain(result);
    const number = typeof given === "number" ? given : undefined;
    return this.#read((player) => player.check(number, String(given))) ?? false;
  }

  /** @param {import("./capture.js").FrameOptions} options */
  async frame(options = {}) {
    try {
      return await capture(this.#driver, options);
    } finally {
      this.#display.noteDrawing();
    }
  }

  /** @param {{path: string, first: number, last: number, code: string} | null} edit */
  async edit(edit) {
    const { path, code } = edit ?? {};
    const [first, last] = [edit?.first, edit?.last].map(Number);
    const hasText = typeof path === "string" && typeof code === "string";
    const hasLines = [first, last].every(Number.isInteger) && first >= 1 && last >= first;
    if (edit && !(hasText && hasLines && last < 2 ** 31)) {
      throw new TypeError("edit() takes {path, first, last, code}, or null.");
    }
    const faults = await this.#driver
      .withRenderer((player, gpu) => {
        if (hasText) return player.edit(gpu, path, first, last, code);
        player.revert();
        return [];
      }, EDIT_TRIES)
      .catch((error) => {
        throw error.kind === "context" ? Failure.from(new Failure("edit"), langOf(this)) : error;
      });
    this.#display.drawNow();
    return faults;
  }

  present() {
    this.#driver.flush().start();
    return togglePresenting(this.#skin, () => this.#display.refresh());
  }
}
