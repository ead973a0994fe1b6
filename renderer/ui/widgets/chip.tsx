import type { VNode } from 'preact';

interface ChipProps {
  readonly label: string;
  /** Set only for a chip that toggles on and off. */
  readonly pressed?: boolean;
  /** A command that presses it wherever the focus is. */
  readonly command?: string;
  readonly onClick: () => void;
}

/** A small button in a row of them. */
export function Chip({ label, pressed, command, onClick }: ChipProps): VNode {
  return (
    <button class="chip" aria-pressed={pressed} data-command={command} onClick={onClick}>
      {label}
    </button>
  );
}
