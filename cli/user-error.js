// The failures that a person can mend, as opposed to bugs.

/** A failure whose message says what to do. */
export class UserError extends Error {}

/**
 * Whether the message is enough without a stack trace: ours, or the system's (a full disk).
 * @param {unknown} error
 * @returns {error is Error}
 */
export const isMendable = (error) =>
  error instanceof UserError || (error instanceof Error && "syscall" in error);

/**
 * Runs a command. A failure that a person can mend ends it with a message and status 1.
 * @param {() => Promise<unknown>} command
 */
export async function reportingFailures(command) {
  try {
    await command();
  } catch (error) {
    if (!isMendable(error)) throw error;
    console.error(`luz: ${error.message}`);
    process.exitCode ||= 1;
  }
}

/**
 * The first few of many names, for a message.
 * @param {string[]} names
 */
export function someOf(names) {
  const shown = names.slice(0, 3).join(", ");
  return names.length > 3 ? `${shown} and ${names.length - 3} more` : shown;
}
