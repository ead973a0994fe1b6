import type { VNode } from 'preact';
import { at } from '../../../shared/util';
import { backToTitle, open, useApp } from '../app';
import { Settings } from '../settings/settings';
import { Item } from '../widgets/menu-item';
import { copyPosition, pastePosition, usePasteKey } from './fumen-clipboard';
import { PracticeOptions } from './practice-options';
import type { PracticeProps } from './practice-overlay';

/** Undo and redo are here too, for pads without triggers. */
export function PracticeMenu({ run: { session, plan }, practice }: PracticeProps): VNode {
  const app = useApp();
  const { rules } = practice;
  usePasteKey(rules);
  return (
    <>
      <Item label="Undo" onClick={() => practice.undo(session)} />
      <Item label="Redo" onClick={() => practice.redo(session)} />
      <PracticeOptions />
      <Item label="Copy position" onClick={() => void copyPosition(app, at(session.match.seats, 0), rules)} />
      <Item label="Paste position" onClick={() => void pastePosition(app, rules)} />
      <Item label="Start over" onClick={plan.again} />
      <Item label="Settings" onClick={() => open(app, () => <Settings />)} />
      {practice.back && <Item label="Back to review" onClick={practice.back} />}
      <Item label="Title" onClick={() => backToTitle(app)} />
    </>
  );
}
