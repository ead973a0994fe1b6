import { firstSteps } from './first-steps';
import type { Chapter, Stage } from './stage';

export const CHAPTERS: readonly Chapter[] = [firstSteps];

/** In the order of play. */
export const STAGES: readonly Stage[] = CHAPTERS.flatMap(({ stages }) => stages);

export const stageById = (id: string): Stage | undefined => STAGES.find((stage) => stage.id === id);
