// What can go wrong before or outside Rust, in the reader's language.

/** @typedef {"es" | "en" | "both"} Lang */

const MESSAGES = {
  webgl: [
    "Este navegador no tiene WebGL2, o lo tiene desactivado, así que solo ves una imagen fija.",
    "This browser has no WebGL2, or has it turned off, so you see only a still picture.",
  ],
  float: [
    "El WebGL2 de este equipo no dibuja en coma flotante, así que solo ves una imagen fija.",
    "WebGL2 on this device has no float targets, so you see only a still picture.",
  ],
  download: [
    "No se pudo descargar un archivo de Luz. Revisa la conexión e inténtalo de nuevo.",
    "One of Luz's files could not be downloaded. Check the connection and try again.",
  ],
  wasm: [
    "El navegador no pudo iniciar el archivo wasm de Luz.",
    "The browser could not start Luz's wasm file.",
  ],
  edit: [
    "La tarjeta gráfica se reinició, así que volvimos al código original.",
    "The graphics card was reset, so the shipped code is back.",
  ],
  panic: [
    "Luz se detuvo por un error interno. Recarga la página.",
    "Luz stopped on an internal error. Reload the page.",
  ],
};

/**
 * @param {Lang} lang
 * @param {string[]} words Spanish, then English.
 */
export function say(lang, [es, en]) {
  return lang === "both" && es !== en ? `${es} / ${en}` : lang === "es" ? es : en;
}

export class Failure extends Error {
  /**
   * @param {string} kind
   * @param {string} detail The whole message, where Rust has worded it.
   */
  constructor(kind, detail = "") {
    super(detail);
    this.kind = kind;
    this.detail = detail;
  }

  /**
   * Rust throws `{kind, message}`; anything else that it throws is a panic.
   * @param {any} thrown
   * @param {Lang} lang
   */
  static from(thrown, lang) {
    const failure = new Failure(thrown?.kind ?? "panic", thrown?.detail ?? thrown?.message);
    const words = MESSAGES[/** @type {keyof MESSAGES} */ (failure.kind)];
    if (words) failure.message = say(lang, words) + (failure.detail && ` (${failure.detail})`);
    return failure;
  }
}
