// Today's Daily game. Only the start of a game reads the clock; from then on its setup holds its day.
import { dailyGame } from '../../shared/content/daily';
import { dayOf } from '../../shared/content/days';
import { isDailyUnplayed } from '../../shared/stored/daily-results';
import type { Participant } from '../../shared/stored/replay';
import type { Stores } from '../state/stores';
import { type GameConfig, soloConfig } from './game-config';

/** In this computer's time zone. */
export function today(): string {
  const now = new Date();
  return dayOf(now.getFullYear(), now.getMonth() + 1, now.getDate());
}

/** It has no Gentle help, since everyone is to play the same game. */
export function dailyConfig(player: Participant): GameConfig {
  const { rules, mode, seed } = dailyGame(today());
  return { ...soloConfig(rules, mode, player), seed };
}

/** For the player who is playing now. A screen passes `useToday()`, so that it is redrawn at midnight. */
export const isTodayUnplayed = ({ library, settings }: Stores, day = today()): boolean =>
  isDailyUnplayed(library.value.games, settings.profile.id, day);
