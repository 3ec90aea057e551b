// Runs in each page of `luz serve`: reloads it after a build, and shows the build's faults.

{
  const edition = document.currentScript?.dataset.edition;
  const panel = Object.assign(document.createElement("aside"), { id: "luz-faults" });
  panel.role = "alert";

  /** @type {string[]} */
  let buildFaults = [];
  /** @type {Set<string>} Only a browser can compile a shader, so the players report these. */
  const shaderFaults = new Set();

  const showFaults = () => {
    const lines = buildFaults.length > 0 ? buildFaults : [...shaderFaults];
    panel.replaceChildren(...lines.map(paragraph));
    if (lines.length > 0) document.documentElement.append(panel);
    else panel.remove();
  };

  /** @param {string} line */
  const paragraph = (line) => {
    const [place, ...words] = line.split(": ");
    const element = document.createElement("p");
    element.append(Object.assign(document.createElement("b"), { textContent: `${place} ` }));
    element.append(words.join(": "));
    return element;
  };

  /** @param {MessageEvent} event */
  const hear = (event) => {
    /** @type {{edition: string, faults: import("../site/faults.js").Fault[]}} */
    const news = JSON.parse(event.data);
    if (news.edition !== edition) return location.reload();
    buildFaults = news.faults.map(
      ({ file, line, message }) => `${file}${line ? `:${line}` : ""}: ${message}`,
    );
    showFaults();
  };

  /** @type {EventSource | undefined} */
  let source;
  // A browser keeps only six connections to a host, so hidden tabs give theirs up.
  const listenIfVisible = () => {
    source?.close();
    if (document.hidden) return;
    source = new EventSource("/.luz/news");
    source.onmessage = hear;
  };
  document.addEventListener("visibilitychange", listenIfVisible);
  listenIfVisible();

  addEventListener(
    "error",
    (event) => {
      const message = event instanceof CustomEvent ? String(event.detail?.message) : "";
      for (const line of message.match(/^[^:\n]+:\d+: .+$/gm) ?? []) shaderFaults.add(line);
      showFaults();
    },
    { capture: true },
  );
}
