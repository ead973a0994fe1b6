import { TOP_LEVEL } from '../../shared/bot/cpu-levels';

/** The flags for one person against this many of the top CPU. */
export const againstCpus = (count: number) => [
  `--cpus=${Array(count).fill(TOP_LEVEL).join()}`,
  '--rules=cascade',
];
