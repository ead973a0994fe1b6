import { spawnSync } from 'node:child_process';
import { isRoot, onPath } from './processes';
import { say, SetupError } from './run-script';

/** With their dependencies, these Debian packages hold every library that Electron links to. */
const LIBRARY_PACKAGES = ['libgtk-3-0', 'libnss3', 'libgbm1', 'libasound2'];

const PROGRAM_PACKAGES = {
  Xvfb: 'xvfb',
  openbox: 'openbox',
  xdotool: 'xdotool',
  xwd: 'x11-apps',
  xlogo: 'x11-apps',
  xprop: 'x11-utils',
  setxkbmap: 'x11-xkb-utils',
  ip: 'iproute2',
  ss: 'iproute2',
  nsenter: 'util-linux',
  unshare: 'util-linux',
  nft: 'nftables',
  vde_switch: 'vde-switch',
  wirefilter: 'vde-wirefilter',
  '7za': 'p7zip-full',
  'dpkg-deb': 'dpkg',
  'rsvg-convert': 'librsvg2-bin',
};

export type Program = keyof typeof PROGRAM_PACKAGES;

const INSTALL = ['install', '-y', '--no-install-recommends'];

interface Missing {
  names: string[];
  packages: string[];
}

function findMissing(executable: string | null, programs: Program[]): Missing {
  const linked =
    executable && onPath('ldd') ? spawnSync('ldd', [executable], { encoding: 'utf8' }).stdout : '';
  const libraries = linked.match(/\S+(?= => not found)/g) ?? [];
  const absent = programs.filter((program) => !onPath(program));
  const packages = absent.map((program) => PROGRAM_PACKAGES[program]);
  return {
    names: [...new Set([...libraries, ...absent])],
    packages: [...new Set([...(libraries.length > 0 ? LIBRARY_PACKAGES : []), ...packages])],
  };
}

/** Debian 13 and Ubuntu 24.04 renamed some libraries for 64-bit time. */
function currentName(name: string): string {
  const renamed = `${name}t64`;
  return spawnSync('apt-cache', ['show', renamed], { stdio: 'ignore' }).status === 0 ? renamed : name;
}

function aptGet(args: string[]): void {
  // Another run may be installing the same packages.
  spawnSync('apt-get', ['-qq', '-o', 'DPkg::Lock::Timeout=300', ...args], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

/** Returns only when the programs are all present, and so are the libraries of Electron's executable, if given. */
export function ensureSystemPackages(executable: string | null, programs: Program[] = []): void {
  if (process.platform !== 'linux') return;
  let missing = findMissing(executable, programs);
  if (missing.names.length > 0 && isRoot() && onPath('apt-get')) {
    say(`Installing system packages: ${missing.packages.join(' ')}`);
    aptGet(['update']);
    aptGet([...INSTALL, ...missing.packages.map(currentName)]);
    missing = findMissing(executable, programs);
  }
  if (missing.names.length === 0) return;

  const apt = isRoot() ? 'apt-get' : 'sudo apt-get';
  throw new SetupError(
    `This system lacks ${missing.names.join(', ')}.\n` +
      'On Debian or Ubuntu this command installs what is missing; elsewhere, install the equivalent packages:\n' +
      `  ${apt} update && ${apt} ${[...INSTALL, ...missing.packages.map(currentName)].join(' ')}`,
  );
}
