// Plays the sounds of a game or a replay, and sets the mood of a game's music.
import { inDanger } from '../../shared/engine/garbage';
import type { Match, Seat } from '../../shared/engine/state';
import { surgeCharge } from '../../shared/rules/attack';
import type { Ruleset } from '../../shared/rules/ruleset';
import { at } from '../../shared/util';
import type { AudioPlayer } from '../feedback/audio';
import { cuesFor } from '../feedback/cues';
import type { Side } from '../feedback/mixer';
import { CALM } from '../feedback/music-arrangement';
import type { Cue } from '../feedback/sounds';
import { hasFewPiecesLeft } from '../view/stage-warning';
import type { GameController } from './game-controller';
import { type MatchSource, subscribe } from './match-source';

const STAGE_SOUNDS = { countdown: 'count', play: 'go', paused: 'pause', ended: null } as const;

function sideOf(seat: number, seats: number): Side {
  const middle = (seats - 1) / 2;
  return seat < middle ? 'left' : seat > middle ? 'right' : 'centre';
}

const isNearLosing = (match: Match, seat: Seat): boolean =>
  inDanger(match, seat) || hasFewPiecesLeft(match, seat);

/** Where each piece adds a level, this many of them count as one for the music. */
const PIECE_LEVELS = 35;

export const heatOf = ({ progression, firstLevel }: Ruleset, level: number): number =>
  Math.floor((level - firstLevel) / (progression.kind === 'pieces' ? PIECE_LEVELS : 1));

/** Returns how to stop. */
export function playMatchSounds(
  source: MatchSource,
  audio: AudioPlayer,
  audible = (): boolean => true,
): () => void {
  const endangered = new Set<number>();
  return subscribe(source, {
    advanced(events) {
      if (events.length === 0 || !audible()) return;
      const { match } = source;
      const play = (cue: Cue, seat: number): void => audio.play(cue, sideOf(seat, match.seats.length));
      for (const event of events) {
        const charge = surgeCharge(match.setup.rules.attack, at(match.seats, event.seat).streak);
        for (const cue of cuesFor(event, charge)) play(cue, event.seat);
      }
      for (const seat of match.seats) {
        if (!isNearLosing(match, seat)) endangered.delete(seat.index);
        else if (!endangered.has(seat.index)) {
          endangered.add(seat.index);
          play(['danger'], seat.index);
        }
      }
    },
  });
}

export function playGameAudio(game: GameController, audio: AudioPlayer): void {
  const { seats, rules } = game.config;
  playMatchSounds(game, audio);
  subscribe(game, {
    advanced() {
      const { match } = game;
      const danger = match.seats.some(
        (seat) => at(seats, seat.index).player.cpu === 0 && isNearLosing(match, seat),
      );
      audio.mood = { danger, heat: heatOf(rules, at(match.seats, 0).progress.level) };
    },
    stageChanged() {
      const sound = STAGE_SOUNDS[game.stage.value];
      if (sound) audio.play([sound]);
    },
    closed: () => (audio.mood = CALM),
  });
}
