// The files that the system asks the game to open: on the command line, by a second launch, or on macOS by an event.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app } from 'electron';
import * as v from 'valibot';

/** Hands over the paths that have come so far, and later ones as they come. */
export type Opening = (open: (paths: readonly string[]) => void) => void;

function pathOf(argument: string): string[] {
  try {
    const path = argument.startsWith('file:') ? fileURLToPath(argument) : resolve(argument);
    // `electron .` and its like put the app's own folder or script among the arguments.
    const ours = /\.[cm]?js$/.test(path) || statSync(path, { throwIfNoEntry: false })?.isDirectory();
    return ours ? [] : [path];
  } catch {
    return [argument];
  }
}

/** Made absolute here, since a second launch has its own working folder. */
export const pathsAmong = (args: readonly string[]): string[] => args.flatMap(pathOf);

/** Must be called before the app is ready. */
export function watchOpening(first: readonly string[]): Opening {
  const waiting = [...first];
  let open = (paths: readonly string[]): void => void waiting.push(...paths);
  app.on('open-file', (event, path) => {
    event.preventDefault();
    open([path]);
  });
  app.on('second-instance', (_event, _argv, _folder, data) => {
    if (v.is(v.object({ paths: v.array(v.string()) }), data)) open(data.paths);
  });
  return (listener) => {
    open = listener;
    open(waiting.splice(0));
  };
}
