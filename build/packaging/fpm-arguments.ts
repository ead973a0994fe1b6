import { parseArgs } from 'node:util';
import { SetupError } from '../setup/run-script';

/** A Debian package, as electron-builder describes it on fpm's command line. */
export interface DebRequest {
  output: string;
  /** As dpkg-deb names it. */
  compression: string;
  /** `to` is the absolute path once installed. */
  files: { from: string; to: string }[];
  scripts: { postinst: string; postrm: string };
  /** The control file, lacking only Installed-Size. */
  control: string;
}

const ONE = { type: 'string' } as const;
const MANY = { type: 'string', multiple: true } as const;

/** Parsing is strict, so an option that a later electron-builder adds stops the build instead of being lost. */
const OPTIONS = {
  'input-type': { ...ONE, short: 's' },
  'output-type': { ...ONE, short: 't' },
  depends: { ...MANY, short: 'd' },
  'deb-recommends': MANY,
  'deb-compression': ONE,
  'deb-priority': ONE,
  'after-install': ONE,
  'after-remove': ONE,
  architecture: ONE,
  category: ONE,
  description: ONE,
  iteration: ONE,
  maintainer: ONE,
  name: ONE,
  package: ONE,
  url: ONE,
  version: ONE,
  // These leave no trace in a Debian package.
  license: ONE,
  vendor: ONE,
  log: ONE,
  debug: { type: 'boolean' },
  force: { type: 'boolean' },
} as const;

function mapping(argument: string): DebRequest['files'][number] {
  const at = argument.lastIndexOf('=/');
  if (at < 0) throw new SetupError(`"${argument}" is not of the form SOURCE=/DESTINATION.`);
  return { from: argument.slice(0, at), to: argument.slice(at + 1) };
}

export function parseDebRequest(args: string[]): DebRequest {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const required = (name: keyof typeof OPTIONS): string => {
    const value = values[name];
    if (typeof value !== 'string') throw new SetupError(`--${name} is missing.`);
    return value;
  };
  const target = required('output-type');
  if (target !== 'deb') throw new SetupError(`Local tools can build a deb, but no ${target}.`);

  const description = required('description').split('\n');
  const fields = {
    Package: required('name'),
    Version: [required('version'), values.iteration].filter(Boolean).join('-'),
    Architecture: required('architecture'),
    Maintainer: required('maintainer'),
    Homepage: values.url,
    Section: values.category,
    Priority: values['deb-priority'],
    Depends: values.depends?.join(', '),
    Recommends: values['deb-recommends']?.join(', '),
    Description: description
      .map((line) => line.trim())
      .filter(Boolean)
      .join('\n '),
  };
  const compression = required('deb-compression');
  return {
    output: required('package'),
    compression: { gz: 'gzip', zst: 'zstd' }[compression] ?? compression,
    files: positionals.map(mapping),
    scripts: { postinst: required('after-install'), postrm: required('after-remove') },
    control: Object.entries(fields)
      .map(([name, value]) => (value ? `${name}: ${value}\n` : ''))
      .join(''),
  };
}
