import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type EnvironmentOptions, type Plugin, type ViteBuilder } from 'vite';
import { bundledFiles, licenceNotices } from './build/packaging/licences.ts';

const at = (path: string): string => join(import.meta.dirname, path);

/** A file in out/, and one for each `import()` in CommonJS. Libraries are bundled, so the package needs no node_modules. */
function nodeBundle(source: string, folder: string, file: string, format: 'es' | 'cjs'): EnvironmentOptions {
  return {
    consumer: 'server',
    resolve: { noExternal: true },
    build: {
      outDir: at(`out/${folder}`),
      // Two bundles share a folder, and either may be rebuilt alone.
      emptyOutDir: false,
      copyPublicDir: false,
      target: 'node22',
      minify: false,
      rolldownOptions: {
        input: at(source),
        external: [/^electron(\/|$)/],
        output: {
          format,
          entryFileNames: file,
          chunkFileNames: '[name].cjs',
          codeSplitting: format === 'cjs',
        },
      },
    },
  };
}

const windowIcon: Plugin = {
  name: 'window-icon',
  applyToEnvironment: ({ name }) => name === 'main',
  generateBundle() {
    const source = readFileSync(at('build/icons/png/128x128.png'));
    this.emitFile({ type: 'asset', fileName: 'icon.png', source });
  },
};

async function buildApp(builder: ViteBuilder): Promise<void> {
  const files = [];
  for (const environment of Object.values(builder.environments)) {
    files.push(...bundledFiles(await builder.build(environment), builder.config.root));
  }
  writeFileSync(at('out/LICENSES.third-party.txt'), licenceNotices(files));
}

export default defineConfig({
  root: at('renderer'),
  base: './',
  cacheDir: at('node_modules/.vite'),
  clearScreen: false,
  server: { host: 'localhost' },
  plugins: [windowIcon],
  builder: { buildApp },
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
    // CommonJS, because an ES import of a Node module also loads the lazy parts of it.
    main: nodeBundle('main/index.ts', 'main', 'index.cjs', 'cjs'),
    // A sandboxed preload can load neither ES modules nor other files.
    preload: nodeBundle('main/preload.ts', 'main', 'preload.cjs', 'cjs'),
    launcher: nodeBundle('build/launcher.ts', 'launcher', 'index.js', 'es'),
  },
});
