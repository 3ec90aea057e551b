// The life of one element's Rust player: its start, the one way into it, and its failure.

import { Player, Screen, Shadow } from "luz:engine";
import { handOver, isOn, langOf, lessonOf } from "./attributes.js";
import { abandonRenderer, isRendering, renderer, whenRendering } from "./engine.js";
import { Failure } from "./failure.js";
import { loadPack, packs } from "./packs.js";

/** A failure of these kinds refuses one call; any other stops the player. */
const REFUSALS = ["setting", "size", "context"];
/** Trying again cannot mend these. */
const LASTING = ["lesson", "webgl", "float"];

/**
 * @typedef {object} Listener
 * @property {() => void} restart A player is about to start, in place of any that there was.
 * @property {() => void} refresh The player is new, or the attributes have changed.
 * @property {() => void} wake The player may have something new to show.
 * @property {(effect: any[]) => void} perform
 *
 * @typedef {{shadow: Shadow, screen: Screen}} Outputs What shows a player: its markup and its picture.
 *
 * @typedef {{call: (player: Player) => unknown, reject?: (error: unknown) => void}} Waiting
 */

export class Driver {
  /** @type {Player | undefined} */
  player;
  /** @type {Outputs | undefined} */
  #outputs;
  /** @type {unknown} What stopped it, as it was thrown. */
  thrown;
  /** The lesson that was asked for when it last started. */
  #lesson = "";
  /** @type {Promise<void> | undefined} */
  #starting;
  /** @type {Waiting[]} Calls made before there was a player, in their order. */
  #waiting = [];
  #observer = new MutationObserver((records) => this.#readAttributes(records));
  #listener;

  /**
   * @param {HTMLElement} host
   * @param {Listener} listener
   */
  constructor(host, listener) {
    this.host = host;
    this.#listener = listener;
    this.#observer.observe(host, { attributes: true });
  }

  get failure() {
    return this.thrown ? Failure.from(this.thrown, langOf(this.host)) : undefined;
  }

  get mayRetry() {
    const kind = this.failure?.kind;
    return kind !== undefined && !LASTING.includes(kind);
  }

  /** Resolves once there is a player. After a download that failed, it tries again. */
  start() {
    if (this.failure?.kind === "download") this.#restart();
    if (!this.#starting) {
      this.#starting = this.#boot();
      // It is reported in the player and as an event, whether or not anyone awaits it.
      this.#starting.catch(() => {});
    }
    return this.#starting;
  }

  /** Starts without waiting, if another player has loaded all that this one needs. */
  startAtOnce() {
    this.start();
    if (!this.thrown && isRendering() && packs.has(this.#lesson)) this.#create();
  }

  retry() {
    if (this.mayRetry) this.#restart();
    return this.start();
  }

  #restart() {
    const wasPlaying = this.player?.is_playing();
    this.#free();
    this.#starting = this.thrown = undefined;
    this.#listener.restart();
    if (wasPlaying) this.#listener.perform(["announce", "pause"]);
  }

  #free() {
    this.#outputs?.screen.sleep();
    for (const part of [this.player, this.#outputs?.shadow, this.#outputs?.screen]) part?.free();
    this.player = this.#outputs = undefined;
  }

  async #boot() {
    do {
      const lesson = (this.#lesson = lessonOf(this.host));
      try {
        await loadPack(lesson, langOf(this.host));
        await whenRendering();
      } catch (thrown) {
        if (lesson === lessonOf(this.host)) throw this.fail(thrown);
      }
    } while (this.#lesson !== lessonOf(this.host));
    this.#create();
    if (this.thrown) throw this.failure;
  }

  #create() {
    if (this.player || this.thrown) return;
    this.#queueAttributes(this.#observer.takeRecords());
    this.player = new Player(/** @type {import("luz:engine").Pack} */ (packs.get(this.#lesson)));
    this.#outputs = { shadow: new Shadow(), screen: new Screen() };
    const [attributes, ...calls] = this.#waiting.splice(0);
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const autoplays = isOn(this.host, "autoplay") && !isCalm;
    this.use(attributes.call);
    this.use((player) => player.set_playing(autoplays));
    for (const { call, reject } of calls) {
      try {
        this.use(call);
        if (this.thrown) reject?.(this.failure);
      } catch (thrown) {
        if (reject) reject(thrown);
        else this.warn(thrown);
      }
    }
    this.#listener.refresh();
  }

  /** Applies attributes that were set a moment ago, so that members reflect them at once. */
  flush() {
    const records = this.#observer.takeRecords();
    if (records.length) this.#readAttributes(records);
    return this;
  }

  /** @param {MutationRecord[]} records */
  #readAttributes(records) {
    if ((this.player || this.thrown) && this.#lesson !== lessonOf(this.host)) {
      this.#restart();
      this.start();
    }
    if (this.player) this.use(handOver(this.host, records));
    else if (this.#waiting.length) this.#queueAttributes(records);
    this.#listener.refresh();
  }

  /** @param {MutationRecord[]} records */
  #queueAttributes(records) {
    this.#waiting.push({ call: handOver(this.host, records) });
  }

  /** @param {Waiting} waiting */
  #queue(waiting) {
    if (!this.#waiting.length) this.#queueAttributes([]);
    this.#waiting.push(waiting);
  }

  /**
   * The one way into Rust. Returns nothing if there is no player.
   * @template Result
   * @param {(player: Player, outputs: Outputs) => Result} call
   */
  use(call, wakes = true) {
    if (!this.player || !this.#outputs) return undefined;
    try {
      return call(this.player, this.#outputs);
    } catch (thrown) {
      const failure = Failure.from(thrown, langOf(this.host));
      if (REFUSALS.includes(failure.kind)) throw failure;
      this.fail(thrown);
      return undefined;
    } finally {
      if (wakes) this.#listener.wake();
      for (const effect of this.player?.take_effects() ?? []) this.#listener.perform(effect);
    }
  }

  /**
   * Like `use`, but a call made before the player is ready waits for its turn.
   * @param {(player: Player) => void} call
   */
  command(call, starts = true) {
    if (this.flush().player) return this.use(call);
    if (!this.thrown || this.mayRetry) this.#queue({ call });
    if (starts) this.start();
  }

  /**
   * Like `command`, with a promise of the result.
   * @template Result
   * @param {(player: Player) => Result} call
   * @returns {Promise<Result>}
   */
  request(call) {
    return new Promise((resolve, reject) => {
      if (!this.flush().player) this.start();
      if (this.player) this.use((player) => resolve(call(player)));
      if (this.thrown) reject(this.failure);
      else if (!this.player) this.#queue({ call: (player) => resolve(call(player)), reject });
    });
  }

  /**
   * Like `request`, with the renderer. It waits through a loss of the context, but gives up on a
   * call that loses it time after time.
   * @template Result
   * @param {(player: Player, renderer: import("luz:engine").Renderer) => Result} call
   * @returns {Promise<Result>}
   */
  async withRenderer(call, mostTries = 4) {
    for (let tries = 0; ;) {
      try {
        return await this.request((player) => {
          const gpu = renderer();
          if (!gpu) throw new Failure("context");
          tries++;
          return call(player, gpu);
        });
      } catch (error) {
        const isLost = /** @type {Failure} */ (error).kind === "context" && !renderer();
        if (!isLost || tries >= mostTries) throw error;
        await whenRendering();
      }
    }
  }

  /** @param {unknown} thrown */
  warn(thrown) {
    const { kind, message } = Failure.from(thrown, langOf(this.host));
    this.#listener.perform(["announce", "error", { kind, message }]);
  }

  /** @param {unknown} thrown */
  fail(thrown) {
    const failure = Failure.from(thrown, langOf(this.host));
    for (const { reject } of this.#waiting) reject?.(failure);
    this.#waiting = this.#waiting.filter(({ reject }) => !reject);
    if (failure.kind === "panic") {
      // What was in use stays borrowed, so it cannot be freed.
      abandonRenderer();
      this.player = this.#outputs = undefined;
    } else if (this.player) {
      // A second try takes up where this one stopped.
      const query = this.player.query();
      this.#queue({ call: (player) => player.follow(query) });
      this.#free();
    }
    this.thrown = thrown;
    this.#starting = Promise.reject(failure);
    this.#starting.catch(() => {});
    this.#listener.refresh();
    this.warn(thrown);
    return failure;
  }
}
