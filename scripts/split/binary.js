// The sections of a wasm file, and the numbers and names in them.

const HEADER_BYTES = 8;
const CUSTOM_SECTION = 0;

export class Reader {
  at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  get isDone() {
    return this.at >= this.bytes.length;
  }

  /** In LEB128. No signed number that is needed here is negative. */
  number() {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
  }

  /** `i32.const`, the number, and `end`. */
  offset() {
    return [this.number(), this.number(), this.number()][1];
  }

  /** Passes over a length and that many bytes, and says where they lie. */
  span() {
    const length = this.number();
    return { start: this.at, end: (this.at += length) };
  }

  block() {
    const { start, end } = this.span();
    return new Reader(this.bytes.subarray(start, end));
  }

  text() {
    return new TextDecoder().decode(this.block().bytes);
  }

  /**
   * @template Element
   * @param {() => Element} read
   */
  list(read) {
    return Array.from({ length: this.number() }, read);
  }
}

/**
 * Each block by its id, or by its name if it is a custom section.
 * @param {Reader} reader
 * @returns {(key: number | string) => Reader}
 */
export function blocksOf(reader) {
  const blocks = new Map();
  while (!reader.isDone) {
    const [id, block] = [reader.number(), reader.block()];
    blocks.set(id === CUSTOM_SECTION ? block.text() : id, block);
  }
  return (key) => {
    if (!blocks.has(key)) throw new Error(`The wasm has no section ${key}.`);
    return blocks.get(key);
  };
}

/** @param {Uint8Array} bytes */
export const sectionsOf = (bytes) => blocksOf(new Reader(bytes.subarray(HEADER_BYTES)));

/**
 * wasm-bindgen passes the linker's relocations on, though it has made them untrue.
 * @param {Uint8Array} bytes
 */
export function withoutRelocations(bytes) {
  const reader = new Reader(bytes);
  const kept = [bytes.subarray(0, (reader.at = HEADER_BYTES))];
  while (!reader.isDone) {
    const [start, id, block] = [reader.at, reader.number(), reader.block()];
    const isStale = id === CUSTOM_SECTION && /^(linking|reloc\.)/.test(block.text());
    if (!isStale) kept.push(bytes.subarray(start, reader.at));
  }
  return Buffer.concat(kept);
}
