// The shadow root: its fixed elements and styles, which are all that shows before the wasm arrives.

import { lessonOf } from "./attributes.js";
import { say } from "./failure.js";
import { filesOf } from "./packs.js";
import { patch, showValues } from "./patch.js";
import markup from "./player.html";
import styles from "./player.css";

/**
 * @typedef {[id: string, attribute: string | undefined, value: string | undefined]} Change
 *   An element's new markup, or one of its attributes' new value. Without a value it is removed.
 */

/** No lesson has more controls, so a longer list gets no more room. */
const MOST_ROOMS = 64;

/** @type {WeakMap<Document, CSSStyleSheet>} A sheet serves only the document that made it. */
const sheets = new WeakMap();

/**
 * The number by which Rust knows what an element, or the one round it, is for.
 * @param {EventTarget | null} target
 */
export function widgetOf(target) {
  const element = /** @type {Element | null} */ (target)?.closest("[data-widget]");
  return element ? Number(element.getAttribute("data-widget")) : undefined;
}

export class Skin {
  /** @type {Set<HTMLElement>} The fixed elements that hold something. */
  #filled = new Set();
  /** @type {string | undefined} The list of controls that it has made room for. */
  #reserved;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.host = host;
    this.root = host.attachShadow({ mode: "open" });
    this.adoptStyles();
    this.root.innerHTML = markup;
    this.frame = this.get("player");
  }

  /** Unlike a <style>, an adopted sheet passes a strict content security policy. */
  adoptStyles() {
    const owner = this.host.ownerDocument;
    if (!owner.defaultView) return;
    const sheet = sheets.get(owner) ?? new owner.defaultView.CSSStyleSheet();
    if (!sheets.has(owner)) sheet.replaceSync(styles);
    sheets.set(owner, sheet);
    this.root.adoptedStyleSheets = [sheet];
  }

  /** @param {string} id */
  get(id) {
    return /** @type {HTMLElement} */ (this.root.getElementById(id));
  }

  /**
   * Two languages need more room than one, so the styles must know before the wasm arrives.
   * @param {import("./failure.js").Lang} lang
   */
  setLanguage(lang) {
    this.frame.lang = lang === "en" ? "en" : "es";
    this.frame.toggleAttribute("data-both", lang === "both");
  }

  /** Shows the poster, and takes the space that the live player will need. */
  reserve() {
    const url = this.host.getAttribute("poster") ?? filesOf(lessonOf(this.host))?.poster?.().href;
    const poster = this.get("poster");
    if (url && poster.getAttribute("src") !== url) poster.setAttribute("src", url);
    poster.hidden = !url;

    const listed = this.host.getAttribute("controls")?.toLowerCase();
    const words = [...new Set(listed?.match(/[^\s,]+/g) ?? ["full"])].slice(0, MOST_ROOMS);
    if (this.#reserved === words.join(" ")) return;
    this.frame.dataset.parts = this.#reserved = words.join(" ");
    this.#keepFocus(() => this.#filled.forEach((element) => element.replaceChildren()));
    // Each word gets an empty box, which the styles size, in the element that will hold its part.
    for (const word of words) {
      const part = CSS.escape(word.split(":")[0]);
      const holder = this.root.querySelector(`[data-holds~="${part}"]`) ?? this.get("controls");
      holder.appendChild(document.createElement("div")).dataset.room = word;
      this.#filled.add(/** @type {HTMLElement} */ (holder));
    }
  }

  /** @param {Change[]} changes */
  apply(changes) {
    this.#reserved = undefined;
    this.#keepFocus(() => {
      for (const [id, attribute, value] of changes) {
        const element = this.get(id);
        if (!attribute) patch(element, value ?? "");
        else if (value === undefined) element.removeAttribute(attribute);
        else element.setAttribute(attribute, value);
        if (!attribute) this.#filled.add(element);
      }
    });
    showValues(this.root);
    const ids = changes.map(([id]) => id);
    if (ids.includes("chapters")) this.#revealChapter();
    // The styles may have hidden the part that had the focus.
    if (ids.includes("player") && this.root.activeElement?.getClientRects().length === 0) {
      this.frame.focus({ preventScroll: true });
    }
  }

  /**
   * If the focused element goes, the focus stays in its control, or at least in the player.
   * @param {() => void} change
   */
  #keepFocus(change) {
    const focused = this.root.activeElement;
    const control = focused?.closest(".control");
    change();
    if (!focused || this.root.activeElement) return;
    const heirs = [focused, control?.querySelector("[type=range], select"), this.frame];
    const heir = /** @type {HTMLElement} */ (heirs.find((element) => element?.isConnected));
    heir?.focus({ preventScroll: true });
  }

  /** Where the chapters' names are a strip that scrolls, the current one stays in sight. */
  #revealChapter() {
    /** @type {HTMLElement | null} */
    const current = this.root.querySelector("#chapters [aria-current=true]");
    const strip = current?.parentElement;
    if (!current || !strip) return;
    strip.scrollLeft = current.offsetLeft - (strip.clientWidth - current.offsetWidth) / 2;
  }

  /** The picture's size, or nothing while it is hidden. */
  measure() {
    const stage = this.get("stage");
    if (!stage.offsetWidth || !stage.offsetHeight) return undefined;
    const style = getComputedStyle(stage);
    const [width, height] = [style.width, style.height].map(parseFloat);
    // An ancestor may scale the stage up, as slide decks do.
    const scale = Math.max(1, stage.getBoundingClientRect().width / width);
    const pixelRatio = (devicePixelRatio * Math.round(scale * 100)) / 100;
    const hasSidePanel = this.get("side").offsetLeft >= stage.offsetWidth - 1;
    return { width, height, pixelRatio, hasSidePanel };
  }

  get isOnPaper() {
    return this.frame.hasAttribute("data-paper");
  }

  /**
   * An iframe may be far taller than the screen. So what floats goes in the part that is in sight.
   * @param {HTMLElement} floating
   */
  async keepInSight({ style }) {
    if (parent === window) return;
    const cover = this.root.appendChild(document.createElement("div"));
    cover.style.cssText = "position: fixed; inset: 0; pointer-events: none";
    /** @type {DOMRectReadOnly} */
    const seen = await new Promise((resolve) => {
      new IntersectionObserver(([entry], observer) => {
        observer.disconnect();
        resolve(entry.intersectionRect);
      }).observe(cover);
    });
    cover.remove();
    const isCut = seen.height > 0 && seen.height < innerHeight - 1;
    style.inset = isCut ? `${seen.top}px 0 ${innerHeight - seen.bottom}px` : "";
    style.maxHeight = isCut ? `${seen.height}px` : "";
  }

  wait() {
    this.frame.dataset.phase = "waiting";
    this.get("failure").textContent = "";
    if (this.root.activeElement) this.frame.focus({ preventScroll: true });
    this.reserve();
  }

  goLive() {
    if (this.frame.dataset.phase !== "live") this.frame.dataset.phase = "live";
  }

  /**
   * @param {string} message
   * @param {boolean} mayRetry
   * @param {import("./failure.js").Lang} lang
   */
  showFailure(message, mayRetry, lang) {
    const [failure, retry] = [this.get("failure"), this.get("retry")];
    this.frame.dataset.phase = "failed";
    if (failure.textContent !== message) failure.textContent = message;
    retry.textContent = say(lang, ["Reintentar", "Try again"]);
    retry.hidden = !mayRetry;
  }
}
