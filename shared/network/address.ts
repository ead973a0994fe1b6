import { type Address, DEFAULT_PORT } from './transport';

export const LAST_PORT = 65_535;
export const LONGEST_HOST = 253;

export function parsePort(text: string): number | null {
  const port = Number(text);
  return /^\d{1,5}$/.test(text) && port >= 1 && port <= LAST_PORT ? port : null;
}

/** Leading zeros are dropped, since the system would read such a number as octal. */
function parseIPv4(text: string): string | null {
  if (!/^\d{1,3}(\.\d{1,3}){3}$/.test(text)) return null;
  const parts = text.split('.').map(Number);
  return parts.every((part) => part <= 255) ? parts.join('.') : null;
}

function isIPv6(text: string): boolean {
  const halves = text.split('::');
  const groups = halves.flatMap((half) => (half ? half.split(':') : []));
  const complete = halves.length === 1 ? groups.length === 8 : halves.length === 2 && groups.length < 8;
  return complete && groups.every((group) => /^[\da-f]{1,4}$/.test(group));
}

/** A name that ends in a number is a mistyped IPv4 address, which the system would complete in its own way. */
function isName(text: string): boolean {
  const labels = text.replace(/\.$/, '').split('.');
  return (
    labels.every((label) => /^\w([\w-]{0,61}\w)?$/.test(label)) &&
    !/^(\d+|0x[\da-f]*)$/.test(labels.at(-1) ?? '')
  );
}

function parseHost(text: string): string | null {
  const bracketed = /^\[(.*)\]$/.exec(text)?.[1];
  if (bracketed !== undefined) return isIPv6(bracketed) ? bracketed : null;
  return parseIPv4(text) ?? (isName(text) ? text : null);
}

/** Reads `host` or `host:port`, with spaces allowed around the punctuation. An IPv6 address needs brackets before a port. */
export function parseAddress(text: string): Address | null {
  if (text.length > 2 * LONGEST_HOST) return null;
  const tidy = text
    .trim()
    .toLowerCase()
    .replace(/\s*([.:[\]])\s*/g, '$1');
  if (isIPv6(tidy)) return { host: tidy, port: DEFAULT_PORT };
  const [, hostText = '', portText] = /^(\[.*\]|[^:]*)(?::(.*))?$/.exec(tidy) ?? [];
  const host = parseHost(hostText);
  const port = portText === undefined ? DEFAULT_PORT : parsePort(portText);
  return host === null || host.length > LONGEST_HOST || port === null ? null : { host, port };
}

/** The reverse of `parseAddress`, always with the port. */
export const formatAddress = ({ host, port }: Address): string =>
  `${host.includes(':') ? `[${host}]` : host}:${port}`;
