// Names things by their contents.

import { createHash } from "node:crypto";

/**
 * The SHA-256 of the pieces, in hexadecimal.
 * @param {...(string | Uint8Array)} pieces
 */
export function digest(...pieces) {
  const hash = createHash("sha256");
  for (const piece of pieces) hash.update(piece);
  return hash.digest("hex");
}

/**
 * Short enough for a file's name.
 * @param {...(string | Uint8Array)} pieces
 */
export const shortDigest = (...pieces) => digest(...pieces).slice(0, 10);
