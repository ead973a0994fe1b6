import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { range } from '../../../shared/util';
import { colourAt } from '../../view/palette';
import { useApp } from '../app';

const CHIPS = 48;

/** A fanfare, and one shower of chips, which CSS animates. */
export function Confetti(): VNode {
  const { audio } = useApp();
  useEffect(() => audio.play(['best']), []);
  return (
    <div class="confetti" aria-hidden>
      {range(0, CHIPS - 1).map((n) => (
        <i
          key={n}
          style={{
            background: colourAt(2 + (n % 7)),
            '--x': n / CHIPS,
            '--luck': ((n * n * 7 + n * 3) % 17) / 17,
          }}
        />
      ))}
    </div>
  );
}
