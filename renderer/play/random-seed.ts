import { at } from '../../shared/util';

/** Any 32-bit whole number. */
export const randomSeed = (): number => at(crypto.getRandomValues(new Uint32Array(1)), 0);
