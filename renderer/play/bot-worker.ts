import type { Ruleset } from '../../shared/rules/ruleset';
import { JOBS, type Answers, type Job, type Questions } from './bot-api';

const answer = <Name extends Job>(job: Name, question: Questions[Name], rules: Ruleset): Answers[Name] =>
  JOBS[job](question, rules);

onmessage = ({ data: rules }: MessageEvent<Ruleset>): void => {
  onmessage = ({ data: [job, question] }: MessageEvent<[Job, Questions[Job]]>): void =>
    postMessage(answer(job, question, rules));
};
