// Solo games, matches and unranked replays as the rows of one list.
import { MODE_IDS } from '../../../shared/content/modes';
import { byArrival, type Entry, type Owner } from '../../../shared/stored/score-entry';
import { playersOf } from '../../../shared/stored/score-players';
import type { Scores, UnrankedReplay } from '../../../shared/stored/scores';
import { formatResult, formatSeconds, tableName } from '../format';

export interface ListedGame extends Entry {
  /** Mode, goal and rules. */
  readonly title: string;
  readonly players: readonly Owner[];
  readonly result: string;
  readonly mark: 'imported' | 'unranked' | false;
}

const matchName = (rounds: number, rulesName: string): string => `Versus · First to ${rounds} · ${rulesName}`;

function describeUnranked({ summary, title, time }: UnrankedReplay): Pick<ListedGame, 'title' | 'result'> {
  if (summary && summary.rounds > 0)
    return { title: matchName(summary.rounds, summary.rulesName), result: summary.wins.join('–') };
  if (summary && MODE_IDS.includes(summary.mode))
    return { title: tableName(summary, summary.rulesName), result: formatResult(summary) };
  return { title, result: `${formatSeconds(time)} long` };
}

/** The entries whose ids pass `wanted`, newest first. */
export function listGames({ games, duels, extras }: Scores, wanted: (id: string) => boolean): ListedGame[] {
  const isWanted = ({ id }: Entry): boolean => wanted(id);
  const listed = [
    ...games.filter(isWanted).map((game): ListedGame => ({
      ...game,
      title: tableName(game, game.rulesName),
      players: [game],
      result: formatResult(game),
      mark: false,
    })),
    ...duels.filter(isWanted).map((duel): ListedGame => {
      const wins = duel.players.map((player) => player.wins);
      return {
        ...duel,
        title: matchName(Math.max(0, ...wins), duel.rulesName),
        result: wins.join('–'),
        mark: false,
      };
    }),
    ...extras.filter(isWanted).map((extra): ListedGame => ({
      ...extra,
      ...describeUnranked(extra),
      players: playersOf(extra),
      mark: extra.imported ? 'imported' : 'unranked',
    })),
  ];
  return listed.sort((a, b) => byArrival(b, a));
}
