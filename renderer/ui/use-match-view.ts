import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { MatchSource } from '../play/match-source';
import { createMatchView, type MatchView } from '../play/match-view';
import { useServices } from './services';

/** A view of a game or a replay, which lasts as long as the component shows that source. */
export function useMatchView<Source extends MatchSource>(
  source: Source,
  tick: (source: Source) => boolean,
  followed?: readonly number[],
): MatchView {
  const { system } = useServices();
  const view = useMemo(() => createMatchView(source, () => tick(source), system, followed), [source]);
  useLayoutEffect(() => view.stop, [view]);
  return view;
}
