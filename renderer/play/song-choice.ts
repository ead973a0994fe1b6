// Which song a game plays.
import { type ReadonlySignal, signal } from '@preact/signals';
import { at } from '../../shared/util';
import { PLAY_SONGS, type SongName } from '../feedback/songs';
import { type MatchSource, subscribe } from './match-source';
import { scenesPassed, type SceneStore } from './scene-choice';

/** The song of the scene on show. On the plain ground, each new game plays the next song, and moves on when a scene would. */
export function createSongChoice(scene: Pick<SceneStore, 'value'>): (game: MatchSource) => SongName {
  const plainSongs = new WeakMap<MatchSource, ReadonlySignal<SongName>>();
  let games = 0;

  function plainSongOf(game: MatchSource): ReadonlySignal<SongName> {
    const known = plainSongs.get(game);
    if (known) return known;
    const first = games++;
    const songNow = (): SongName => at(PLAY_SONGS, (first + scenesPassed(game.match)) % PLAY_SONGS.length);
    const song = signal(songNow());
    const update = (): void => void (song.value = songNow());
    subscribe(game, { advanced: update, jumped: update });
    plainSongs.set(game, song);
    return song;
  }

  return (game) => scene.value?.song ?? plainSongOf(game).value;
}
