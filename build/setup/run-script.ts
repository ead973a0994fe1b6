import { join } from 'node:path';

export const PROJECT_ROOT = join(import.meta.dirname, '..', '..');

/** A problem that the user can mend. The message says how, and is shown without a stack. */
export class SetupError extends Error {}

/** Progress goes to stderr, which leaves stdout to the game. */
export function say(message: string): void {
  console.error(message);
}

/** Runs a script's body on the command-line arguments, and exits with the code that it returns. */
export async function runScript(body: (args: string[]) => Promise<number>): Promise<void> {
  try {
    process.exitCode = await body(process.argv.slice(2));
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(`\n${error.message}`);
    process.exitCode = 1;
  }
}
