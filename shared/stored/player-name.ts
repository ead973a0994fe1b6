// What a seat's player is called. A person's name is their own text, and a CPU's follows from its level.
import { levelAt, TOP_LEVEL } from '../bot/cpu-levels';
import { t } from '../messages/translate';
import { range } from '../util';
import type { Owner } from './score-entry';

/** The profile id of a CPU level. */
export const cpuId = (level: number): string => `cpu-${level}`;

const CPU_LEVELS = new Map(range(1, TOP_LEVEL).map((level) => [cpuId(level), level]));

/** 0 for a person's profile. */
export const cpuLevelOf = (profile: string): number => CPU_LEVELS.get(profile) ?? 0;

/** As `Rook`. */
export const cpuName = (level: number): string => t(levelAt(level).name);

/** As `CPU 6`, to show beside its name. */
export const cpuLabel = (level: number): string => t('CPU {level}', { level });

/** For a replay's seat, which has its CPU level, or for the owner of a result, whose id gives it. */
export const playerName = ({
  profile,
  name,
  cpu = cpuLevelOf(profile),
}: Owner & { readonly cpu?: number }): string => (cpu > 0 ? cpuName(cpu) : name);
