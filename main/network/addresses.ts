import { networkInterfaces } from 'node:os';

/** This machine's IPv4 addresses, without loopback. */
export function ownAddresses(): string[] {
  try {
    return Object.values(networkInterfaces())
      .flatMap((entries) => entries ?? [])
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => address);
  } catch {
    // Some sandboxes forbid the question.
    return [];
  }
}
