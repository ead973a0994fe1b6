import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { winsNeeded } from '../../../shared/engine/goals';
import { t } from '../../../shared/messages/translate';
import type { MatchView } from '../../play/match-view';
import { matchLayout, type Room, type SeatBox } from '../../view/match-layout';
import { wellFrameOf } from '../../view/well-frame';
import { AttackFlights } from './attack-flights';

interface Props {
  readonly view: MatchView;
  /** Shown over a match in place of its round. */
  readonly heading?: ComponentChildren;
  /** Gives a seat's `Playfield`. One that is alone has no box, since CSS lays it out. */
  readonly field: (seat: number, box?: SeatBox) => ComponentChildren;
}

function RoundTitle({ view }: Pick<Props, 'view'>): VNode {
  const { round, phase, setup } = view.standings.value;
  // Between rounds the match already counts the next one.
  const values = { round: phase === 'interval' ? round : round + 1, wins: winsNeeded(setup.mode.goal) };
  return <p class="round-title caption">{t('Round {round} · First to {wins}', values)}</p>;
}

const roomIn = (element: HTMLElement): Room => ({
  width: element.clientWidth,
  height: element.clientHeight,
  rem: parseFloat(getComputedStyle(document.documentElement).fontSize),
});

function MatchFields({ view, heading, field }: Props): VNode {
  const root = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Room | null>(null);
  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return undefined;
    const measure = (): void => setRoom(roomIn(element));
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const boxes = useMemo(
    () => room && matchLayout(wellFrameOf(view.source.match.setup.rules), view.large, room),
    [view, room],
  );
  return (
    <>
      {heading ?? <RoundTitle view={view} />}
      <div ref={root} class="fields match">
        {boxes?.map((box, seat) => field(seat, box))}
        <AttackFlights view={view} />
      </div>
    </>
  );
}

/** Every seat of a game or a replay. The view says which of them are large. */
export const Fields = (props: Props): VNode =>
  props.view.large.length > 1 ? <MatchFields {...props} /> : <div class="fields">{props.field(0)}</div>;
