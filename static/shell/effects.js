// Carries out what Rust asks of the browser. `Effect` in src/player/effect.rs lists these.

import { capture } from "./capture.js";
import { download, savePicture } from "./files.js";
import { togglePresenting } from "./presenting.js";
import { storeTrials } from "./trials.js";

/**
 * @param {any[]} effect Its name, and then its arguments.
 * @param {import("./driver.js").Driver} driver
 * @param {import("./skin.js").Skin} skin
 * @param {import("./display.js").Display} display
 */
export function perform([name, ...details], driver, skin, display) {
  const { host } = skin;
  /** @type {Record<string, (...details: any[]) => unknown>} */
  const handlers = {
    announce: (type, detail) => host.dispatchEvent(new CustomEvent(type, { detail })),
    complain: (message) => driver.warn({ kind: "setting", message }),
    setLoop: (loops) => Reflect.set(host, "loop", loops),
    togglePresenting: () => togglePresenting(skin, () => display.refresh()),
    async showHelp(isOpen) {
      const help = /** @type {HTMLDialogElement} */ (skin.get("help"));
      if (!isOpen) return help.close();
      display.patch();
      await skin.keepInSight(help);
      help.showModal();
    },
    // The byte-order mark lets spreadsheets know that the file is UTF-8.
    saveCsv: (file, rows) => download(new Blob(["\ufeff", rows], { type: "text/csv" }), file),
    storeTrials,
    async savePicture(file, options) {
      try {
        await savePicture(await capture(driver, options), file);
      } catch (error) {
        driver.warn(error);
      }
      driver.use((player) => player.saved());
    },
  };
  handlers[name](...details);
}
