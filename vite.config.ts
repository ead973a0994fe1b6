import { join } from 'node:path';
import { defineConfig, type EnvironmentOptions } from 'vite';

const at = (path: string): string => join(import.meta.dirname, path);

/** One self-contained file in out/main: libraries are bundled, so the package needs no node_modules. */
function electronBundle(source: string, file: string, format: 'es' | 'cjs'): EnvironmentOptions {
  return {
    consumer: 'server',
    resolve: { noExternal: true },
    build: {
      outDir: at('out/main'),
      // Two bundles share the folder, and either may be rebuilt alone.
      emptyOutDir: false,
      copyPublicDir: false,
      target: 'node22',
      minify: false,
      rolldownOptions: {
        input: at(source),
        external: [/^electron(\/|$)/],
        output: { format, entryFileNames: file, codeSplitting: false },
      },
    },
  };
}

export default defineConfig({
  root: at('renderer'),
  base: './',
  cacheDir: at('node_modules/.vite'),
  clearScreen: false,
  server: { host: 'localhost' },
  builder: {},
  environments: {
    client: {
      build: {
        outDir: at('out/renderer'),
        emptyOutDir: true,
        target: 'chrome146',
        // The content security policy allows no data: addresses.
        assetsInlineLimit: 0,
        modulePreload: { polyfill: false },
      },
    },
    main: electronBundle('main/index.ts', 'index.js', 'es'),
    // A sandboxed preload can load neither ES modules nor other files.
    preload: electronBundle('main/preload.ts', 'preload.cjs', 'cjs'),
  },
});
