// The messages between an embedded lesson and its parent; docs/embedding.md lists them.

import { find, findAll, onClick, starts } from "./dom.js";
import { tell } from "./parent.js";
import { reveal } from "./reveal.js";

/** @typedef {import("./dom.js").Player} Player */

/** @type {Map<string, (stage: Player, data: Record<string, any>) => void>} */
const COMMANDS = new Map([
  ["luz:play", (stage) => stage.play()],
  ["luz:pause", (stage) => stage.pause()],
  ["luz:seek", (stage, { time }) => stage.set({ t: time ?? "" })],
  ["luz:set", (stage, { values }) => stage.set(values)],
]);

function tellHeight() {
  if (document.documentElement.dataset.embed !== "page") return;
  tell("luz:height", { height: Math.ceil(document.body.getBoundingClientRect().height) });
}

/** @param {Player} stage */
export function talkToParent(stage) {
  // Another page would open at the top of a frame that the reader has scrolled far down.
  for (const link of findAll('main a:not([href^="#"])')) link.setAttribute("target", "_blank");
  // Browsers do not let a fragment scroll a parent of another origin.
  onClick('a[href^="#"]:not([data-cue])', (link, event) => {
    event.preventDefault();
    const target = find(link.getAttribute("href") ?? "");
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
    reveal(target);
  });
  new ResizeObserver(tellHeight).observe(document.body);
  const running = starts(stage);
  const status = () => ({ state: stage.state, paused: stage.paused, duration: stage.duration });
  running.then((runs) => runs && tell("luz:ready", status()));
  stage.addEventListener("error", (event) => {
    if (event instanceof CustomEvent) tell("luz:error", { message: event.detail.message });
  });

  addEventListener("message", async ({ source, data }) => {
    const type = data?.type;
    if (source !== parent || typeof type !== "string" || !type.startsWith("luz:")) return;
    if (type === "luz:measure") return tellHeight();
    try {
      const command = COMMANDS.get(type);
      if (!command) {
        throw new Error(`Unknown message "${type}". Accepted: ${[...COMMANDS.keys()].join(", ")}.`);
      }
      await running;
      await stage.ready;
      command(stage, data);
      tell("luz:state", status());
    } catch (error) {
      tell("luz:error", { message: error instanceof Error ? error.message : String(error) });
    }
  });
}
