import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useMemo } from 'preact/hooks';
import type { Timeline } from '../../../shared/replay/timeline';
import type { Replay } from '../../../shared/stored/replay';
import { titleOf } from '../../../shared/stored/score-updates';
import { at, clamp } from '../../../shared/util';
import { call } from '../../bridge';
import { createFrameScheduler, whenChanged } from '../../play/frame-scheduler';
import { createPlayback, playOn, setPlaying, SPEEDS, stepPiece } from '../../play/replay-playback';
import { toast, useApp } from '../app';
import { formatDate } from '../format';
import { Playfield } from '../game/playfield';
import { intervalCount, RoundBanner } from '../game/round-banner';
import { present, showsFor, wipe } from '../game/seat-feedback';
import { takeOver } from '../game/start-game';
import { ActiveContext, useListener } from '../layer';
import { toggleStar } from '../library';
import { Prompt } from '../widgets/button-prompt';
import { Chip } from '../widgets/chip';
import { Screen } from '../widgets/screen';
import { HeldButtons } from './held-buttons';
import { SeekBar } from './seek-bar';

interface Props {
  readonly replay: Replay;
  readonly timeline: Timeline;
}

export function Viewer({ replay, timeline }: Props): VNode {
  const app = useApp();
  const active = useContext(ActiveContext);
  const playback = useMemo(() => createPlayback(timeline), [timeline]);
  const shows = useMemo(() => showsFor(timeline.last), [timeline]);
  const painters = useMemo(() => {
    const [ifJumped, ifChanged] = [whenChanged(), whenChanged()];
    return createFrameScheduler(() => {
      ifJumped([playback.cursor], () => wipe(shows));
      const events = playOn(playback);
      const { match } = playback.cursor;
      present(app, match, shows, events, playback.speed <= 2);
      ifChanged([playback.movedAt === null, intervalCount(match), match.wins], app.redraw);
      return playback.movedAt !== null;
    });
  }, [playback]);
  const playing = playback.movedAt !== null;
  const act = (change: () => void) => (): void => {
    change();
    painters.request();
    app.redraw();
  };
  useLayoutEffect(() => {
    act(() => setPlaying(playback, true))();
    return () => setPlaying(playback, false);
  }, [playback]);
  useLayoutEffect(() => {
    if (!active) setPlaying(playback, false);
  }, [active]);
  useLayoutEffect(() => {
    if (!playing) return undefined;
    void call('keepAwake', true);
    return () => void call('keepAwake', false);
  }, [playing]);

  const toggle = act(() => setPlaying(playback, !playing));
  useListener(({ pressed }) => {
    if (pressed.includes('Space')) toggle();
    return false;
  });
  const shiftSpeed = (by: number): (() => void) =>
    act(
      () => (playback.speed = at(SPEEDS, clamp(SPEEDS.indexOf(playback.speed) + by, 0, SPEEDS.length - 1))),
    );
  const playHere = act(() => {
    setPlaying(playback, false);
    if (playback.cursor.match.phase === 'over')
      toast(app, 'replay', 'The game is over here. Go back a little first.');
    else takeOver(app, replay, timeline, playback.cursor);
  });
  const { players, setup, id } = replay;
  const solo = players.length === 1;
  const starred = app.library.starred.includes(id);
  const byline = [solo && players[0]?.name, formatDate(replay.date)].filter(Boolean).join(' · ');
  return (
    <Screen
      name="replay"
      title={titleOf(setup)}
      whose={byline}
      prompts={
        <>
          <Prompt command="previous" label="Piece back" onClick={act(() => stepPiece(playback, -1))} />
          <Prompt command="next" label="Piece on" onClick={act(() => stepPiece(playback, 1))} />
        </>
      }
    >
      <div class={solo ? 'fields' : 'fields two'}>
        {players.map(({ name }, seat) => (
          <Playfield
            key={seat}
            match={() => playback.cursor.match}
            seat={seat}
            name={name}
            painters={painters}
            show={at(shows, seat)}
            asides={[
              <HeldButtons
                held={() => at(playback.cursor.match.seats, seat).repeat.held}
                painters={painters}
              />,
            ]}
          >
            <RoundBanner match={playback.cursor.match} seat={seat} />
          </Playfield>
        ))}
      </div>
      <SeekBar playback={playback} painters={painters} toggle={toggle} />
      <div class="chips">
        <Chip label={playing ? 'Pause' : 'Play'} command="start" onClick={toggle} />
        <Chip label="Slower" onClick={shiftSpeed(-1)} />
        <output aria-label="Speed">{playback.speed}×</output>
        <Chip label="Faster" onClick={shiftSpeed(1)} />
        <Chip label="Play from here" onClick={playHere} />
        <Chip label={starred ? 'Starred' : 'Star'} pressed={starred} onClick={() => toggleStar(app, id)} />
        <Chip label="Export" onClick={() => void call('exportReplay', id)} />
      </div>
    </Screen>
  );
}
