// Keeps what one element shows true to its player: it measures, draws and patches.

import { langOf, lessonOf, tellLanguage } from "./attributes.js";
import { renderer } from "./engine.js";
import { hasExtras, loadExtras } from "./extras.js";
import { Failure } from "./failure.js";
import { wake } from "./loop.js";
import { loadPack } from "./packs.js";
import { context2d, flatten } from "./pixels.js";
import { isPresenting, stopPresenting } from "./presenting.js";
import { isPrinting } from "./surroundings.js";
import { loadTrials } from "./trials.js";

/** A context that is lost this soon after a player drew may have hung on that player's edit. */
const SUSPECT_MS = 3000;

/**
 * @template Result
 * @typedef {(
 *   screen: import("luz:engine").Screen,
 *   player: import("luz:engine").Player,
 *   renderer: import("luz:engine").Renderer,
 * ) => Result} Drawing
 */

export class Display {
  #driver;
  #skin;
  /** @type {CanvasRenderingContext2D | undefined} */
  #context;
  #isSeen = false;
  #hasSize = false;
  #drewAt = -Infinity;

  /**
   * @param {import("./driver.js").Driver} driver
   * @param {import("./skin.js").Skin} skin
   */
  constructor(driver, skin) {
    this.#driver = driver;
    this.#skin = skin;
  }

  get #canvas() {
    const canvas = /** @type {HTMLCanvasElement} */ (this.#skin.get("canvas"));
    return (this.#context ??= context2d(canvas));
  }

  get #isVisible() {
    return this.#isSeen && this.#hasSize && !document.hidden;
  }

  get isPlaying() {
    return this.#driver.player?.is_playing() ?? false;
  }

  wake() {
    if (this.#isVisible) wake(this);
  }

  /**
   * One animation frame. Returns whether it needs another.
   * @param {number} now
   * @param {number} movers
   */
  tick(now, movers) {
    if (!this.#isVisible) return false;
    // The story waits for its first picture.
    this.#driver.use((player, { screen }) => screen.has_picture() && player.tick(now), false);
    return !!this.#draw((screen, player, gpu) => screen.draw(player, gpu, this.#canvas, movers));
  }

  /** Shows a change now, on screen or not. */
  drawNow() {
    this.refresh();
    if (this.#hasSize)
      this.#draw((screen, player, gpu) => screen.draw(player, gpu, this.#canvas, 1));
  }

  /** Printing cannot wait for anything. Until some player has loaded the wasm, posters print. */
  print() {
    this.#driver.startAtOnce();
    this.refresh();
    if (!this.#hasSize) return;
    this.#draw((screen, player, gpu) => screen.settle(player, gpu, this.#canvas));
    if (this.#driver.player) flatten(this.#canvas);
  }

  /**
   * While the context is lost the last picture stays, and its return wakes every player.
   * @template Result
   * @param {Drawing<Result>} call
   */
  #draw(call) {
    try {
      return this.#driver.use((player, { screen }) => {
        const gpu = renderer();
        const result = gpu && call(screen, player, gpu);
        if (screen.has_picture()) this.#skin.goLive();
        return result;
      }, false);
    } catch (thrown) {
      if (renderer()) this.#driver.fail(thrown);
      return undefined;
    } finally {
      this.noteDrawing();
      this.patch();
    }
  }

  noteDrawing() {
    this.#drewAt = performance.now();
  }

  /** Brings the shadow root up to date. */
  patch() {
    const changes = this.#driver.use((player, { shadow, screen }) => {
      loadTrials(player);
      const lesson = lessonOf(this.#skin.host);
      if (player.shows_extras()) loadExtras(lesson);
      shadow.set_extras(hasExtras(lesson));
      return shadow.changes(player, screen, performance.now());
    }, false);
    if (changes) this.#skin.apply(changes);
  }

  approach() {
    this.#driver.start();
  }

  /** Once the wasm is here, its own lesson costs little more, and lets it print unseen. */
  preload() {
    const { host } = this.#skin;
    loadPack(lessonOf(host), langOf(host)).catch(() => {});
    if (/\b(plots|lab)\b/i.test(host.getAttribute("controls") ?? "")) loadExtras(lessonOf(host));
  }

  reconnect() {
    if (this.#driver.thrown) this.#driver.start();
    this.wake();
  }

  /** @param {boolean} isSeen */
  see(isSeen) {
    this.#isSeen = isSeen;
    this.refresh();
  }

  refresh() {
    const driver = this.#driver;
    const skin = this.#skin;
    const [{ failure }, lang] = [driver, langOf(skin.host)];
    skin.setLanguage(lang);
    if (failure) {
      skin.showFailure(failure.message, driver.mayRetry, lang);
      // A player that has stopped has no button or key to leave by.
      stopPresenting(skin);
    }
    if (!driver.player) return skin.reserve();

    driver.use((player) => {
      tellLanguage(skin.host, player);
      player.set_mode(isPresenting(skin), isPrinting());
    });
    // Paper has a layout of its own, which must stand before it is measured.
    if (isPrinting()) this.patch();
    const box = skin.measure();
    this.#hasSize = box !== undefined;
    driver.use((player, { screen }) => {
      if (box) {
        player.resize(box.width, box.height, box.hasSidePanel);
        screen.resize(box.width, box.height, box.pixelRatio);
      }
      if (this.#isVisible || isPrinting()) return;
      player.sleep();
      screen.sleep();
    });
    if (skin.isOnPaper && !isPrinting()) this.patch();
  }

  redraw() {
    this.#driver.use((_, { screen }) => screen.redraw());
  }

  contextLost() {
    const isSuspect = performance.now() - this.#drewAt < SUSPECT_MS;
    const hadEdit = isSuspect && this.#driver.use((player) => player.revert());
    if (hadEdit) this.#driver.warn(new Failure("edit"));
  }
}
