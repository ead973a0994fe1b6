// The messages of the match in play, kept so that someone who arrives late can be sent them all.
import { type Batch, type HostMessage, type HostPlay, MAX_BATCH_INPUTS } from './protocol';

/** Two messages as one, or null if that would be too large. */
function joined(first: HostPlay, second: HostPlay): HostPlay | null {
  const batches = new Map<number, Batch>();
  for (const { machine, inputs, time } of [...first.batches, ...second.batches])
    batches.set(machine, { machine, time, inputs: [...(batches.get(machine)?.inputs ?? []), ...inputs] });
  const attacks = [...first.attacks, ...second.attacks];
  const lists = [attacks, ...[...batches.values()].map(({ inputs }) => inputs)];
  if (lists.some(({ length }) => length > MAX_BATCH_INPUTS)) return null;
  return { kind: 'play', batches: [...batches.values()], attacks };
}

export function remember(history: HostMessage[], message: HostMessage): void {
  const last = history.at(-1);
  const both = last?.kind === 'play' && message.kind === 'play' && joined(last, message);
  if (both) history[history.length - 1] = both;
  else history.push(message);
}
