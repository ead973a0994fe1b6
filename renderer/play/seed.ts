import { at } from '../../shared/util';

export const randomSeed = (): number => at(crypto.getRandomValues(new Uint32Array(1)), 0);
