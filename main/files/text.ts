import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/**
 * Decodes UTF-8, or UTF-16 if a byte order mark says so. Throws on invalid bytes, with a message that
 * follows the file's name.
 */
export function decodeText(bytes: Uint8Array): string {
  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true });
  try {
    return decoder.decode(bytes);
  } catch (cause) {
    throw new Error('is not valid text. To use it, save it as UTF-8', { cause });
  }
}
