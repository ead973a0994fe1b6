// Solo games, matches and unranked replays as the rows of one list.
import { rulesName } from '../../../shared/content/display-names';
import { MODE_IDS } from '../../../shared/content/modes';
import { VERSUS_NAME } from '../../../shared/content/versus-mode';
import { t } from '../../../shared/messages/translate';
import { type Medal, medalOf } from '../../../shared/stored/medals';
import { byArrival, type Entry, type Owner } from '../../../shared/stored/score-entry';
import { unrankedTitle } from '../../../shared/stored/score-names';
import { playersOf } from '../../../shared/stored/score-players';
import type { GameSummary, Scores, UnrankedReplay } from '../../../shared/stored/scores';
import { formatResult, formatSeconds, tableName } from '../format';

export interface ListedGame extends Entry {
  /** Mode, goal and rules. */
  readonly title: string;
  readonly players: readonly Owner[];
  readonly result: string;
  readonly medal?: Medal | null;
  readonly mark: 'imported' | 'unranked' | false;
}

const matchName = (rounds: number, rules: Pick<GameSummary, 'rules' | 'rulesName'>): string =>
  [
    t(VERSUS_NAME),
    t('First to {rounds}', { rounds }),
    rulesName({ id: rules.rules, name: rules.rulesName }),
  ].join(' · ');

function describeUnranked(extra: UnrankedReplay): Pick<ListedGame, 'title' | 'result'> {
  const { summary, time } = extra;
  if (summary && summary.rounds > 0)
    return { title: matchName(summary.rounds, summary), result: summary.wins.join('–') };
  if (summary && MODE_IDS.includes(summary.mode))
    return { title: tableName(summary, summary.rulesName), result: formatResult(summary) };
  return { title: unrankedTitle(extra), result: t('{time} long', { time: formatSeconds(time) }) };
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
      medal: medalOf(game),
      mark: false,
    })),
    ...duels.filter(isWanted).map((duel): ListedGame => {
      const wins = duel.players.map((player) => player.wins);
      return {
        ...duel,
        title: matchName(Math.max(0, ...wins), duel),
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
