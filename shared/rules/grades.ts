// A grade is a number: an index into the rules' steps, or one past them for the top grade.
import type { Grades } from './scoring-schema';

export const gradeForScore = ({ steps }: Grades, score: number): number =>
  Math.max(
    0,
    steps.findLastIndex((step) => step.score <= score),
  );

export const topGrade = ({ steps }: Grades): number => steps.length;

export const gradeName = ({ steps, top }: Grades, grade: number): string => steps[grade]?.name ?? top;

/** Null where score alone earns nothing more. */
export const nextGradeScore = ({ steps }: Grades, grade: number): number | null =>
  steps[grade + 1]?.score ?? null;
