import { bombs } from './bombs';
import { chains } from './chains';
import { digging } from './digging';
import { firstSteps } from './first-steps';
import { spins } from './spins';
import type { Chapter, Stage } from './stage';
import { summit } from './summit';

export const CHAPTERS: readonly Chapter[] = [firstSteps, chains, digging, spins, bombs, summit];

/** In the order of play. */
export const STAGES: readonly Stage[] = CHAPTERS.flatMap(({ stages }) => stages);

export const stageById = (id: string): Stage | undefined => STAGES.find((stage) => stage.id === id);
