// The files that the system asks the game to open: on the command line, by a second launch, or on macOS by an event.
import { statSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app } from 'electron';

/** Passes on the paths received so far, and later ones as they arrive. */
export type OpenFiles = (open: (paths: readonly string[]) => void) => void;

/** Leaves out flags and their values, and the app's own folder or script, which `electron .` puts among them. */
function pathsAmong(argv: readonly string[], folder: string): string[] {
  return argv.slice(1).flatMap((argument, index) => {
    // An address has dots, as a file's name does.
    if (argv[index] === '--join') return [];
    if (argument.startsWith('-') || /\.[cm]?js$/.test(argument)) return [];
    try {
      const path = argument.startsWith('file:') ? fileURLToPath(argument) : resolve(folder, argument);
      const found = statSync(path, { throwIfNoEntry: false });
      return (found ? found.isDirectory() : !extname(path)) ? [] : [path];
    } catch {
      // The error is reported when the file is opened.
      return [argument];
    }
  });
}

/** Must be called before the app is ready. */
export function watchOpenFiles(): OpenFiles {
  const waiting = pathsAmong(process.argv, process.cwd());
  let open = (paths: readonly string[]): void => void waiting.push(...paths);
  app.on('open-file', (event, path) => {
    event.preventDefault();
    open([path]);
  });
  app.on('second-instance', (_event, argv, folder) => open(pathsAmong(argv, folder)));
  return (listener) => {
    open = listener;
    open(waiting.splice(0));
  };
}
