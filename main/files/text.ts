import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { t } from '../../shared/messages/translate';

/** Decodes UTF-8, or UTF-16 if a byte order mark says so. Throws on invalid bytes, with a message for the player. */
export function decodeText(bytes: Uint8Array): string {
  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true });
  try {
    return decoder.decode(bytes);
  } catch (cause) {
    throw new Error(t('The file is not valid text. To use it, save it as UTF-8.'), { cause });
  }
}
