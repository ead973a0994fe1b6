import type { VNode } from 'preact';
import type { Replay } from '../../../shared/stored/replay';
import { finesseAnalyser } from '../../play/analysis';
import { useAnalysis } from './use-analysis';

/** A seat's count of finesse faults, once it is known. */
export function FinesseCount({ replay, seat }: { readonly replay: Replay; readonly seat: number }): VNode {
  return <>{useAnalysis(finesseAnalyser, replay, seat) ?? '…'}</>;
}
