// Shows whom each large seat would attack now: under its own well, and on the target's if that is small.
import type { VNode } from 'preact';
import { t, tParts } from '../../../shared/messages/translate';
import { at } from '../../../shared/util';
import { Face } from '../widgets/face';
import type { SeatProps } from './seat-players';

const Crosshair = (): VNode => (
  <svg class="crosshair" viewBox="0 0 12 12" aria-hidden>
    <circle cx="6" cy="6" r="3.8" />
    <path d="M6 .5v3.3M6 8.2v3.3M.5 6h3.3M8.2 6h3.3" />
  </svg>
);

export function TargetLine({ view, players, seat }: SeatProps): VNode | null {
  const target = at(view.targets.value, seat);
  if (target === null) return null;
  const { name, avatar } = at(players, target);
  const who = (
    <>
      <Face avatar={avatar} />
      <bdi>{name}</bdi>
    </>
  );
  return (
    <p class="target-line" data-target={target} role="img" aria-label={t('Attacking {name}', { name })}>
      <Crosshair />
      <span class="in-full">{tParts('Attacking {name}', { name: who })}</span>
      <span class="in-short">{who}</span>
    </p>
  );
}

/** A frame round a small seat, with the faces of those who would attack it. */
export function TargetFrame({ view, players, seat }: SeatProps): VNode | null {
  const attackers = players.filter((_, other) => view.targets.value[other] === seat);
  if (attackers.length === 0) return null;
  return (
    <div class="target-frame" aria-hidden>
      <span>
        <Crosshair />
        {attackers.map(({ avatar }) => (
          <Face key={avatar.colour} avatar={avatar} />
        ))}
      </span>
    </div>
  );
}
