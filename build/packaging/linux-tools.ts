import { join } from 'node:path';
import { Arch } from 'app-builder-lib';
import { getPath7za } from 'app-builder-lib/out/toolsets/7zip.js';
import { getAppImageTools, getFpmPath } from 'app-builder-lib/out/toolsets/linux.js';
import { getConfig } from 'app-builder-lib/out/util/config/config.js';
import { messageOf } from '../../shared/util';
import { findOnPath } from '../setup/processes';
import { PROJECT_ROOT, say } from '../setup/run-script';
import { ensureSystemPackages } from '../setup/system-packages';

/** What to give electron-builder, and what to tell the user once it has finished. */
export interface Tools {
  args: string[];
  env: NodeJS.ProcessEnv;
  notes: string[];
}

export const OWN_TOOLS: Tools = { args: [], env: {}, notes: [] };

/** Fills electron-builder's cache first, so that a failed download is not mistaken for a failed build. */
async function downloadTools(): Promise<void> {
  const { toolsets } = await getConfig(PROJECT_ROOT, null, null);
  await getPath7za();
  await getFpmPath();
  await getAppImageTools(toolsets?.appimage, process.arch === 'arm64' ? Arch.arm64 : Arch.x64);
}

function localTools(reason: string): Tools {
  say(`electron-builder could not fetch its tools (${reason}). Using dpkg-deb and 7za instead.`);
  ensureSystemPackages(null, ['dpkg-deb', '7za']);
  return {
    args: ['--linux', 'deb', 'tar.gz'],
    env: {
      CUSTOM_FPM_PATH: join(import.meta.dirname, 'fpm-replacement.ts'),
      ELECTRON_BUILDER_7ZIP_PATH: findOnPath('7za'),
    },
    notes: [`Left out: the AppImage, whose runtime electron-builder has to download (${reason}).`],
  };
}

export async function chooseLinuxTools(download = downloadTools): Promise<Tools> {
  say("Fetching electron-builder's tools...");
  return download().then(
    () => OWN_TOOLS,
    (error: unknown) => localTools(messageOf(error)),
  );
}
