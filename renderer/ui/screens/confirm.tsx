import type { VNode } from 'preact';
import { close, openDialog, useApp, type App } from '../app';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';

interface Question {
  readonly title: string;
  readonly text: string;
  /** The label of the answer that goes ahead. */
  readonly action: string;
  readonly done: () => void;
}

function Confirm({ title, text, action, done }: Question): VNode {
  const app = useApp();
  const agree = (): void => {
    close(app);
    done();
  };
  return (
    <Screen name="confirm" title={title} dialog>
      <p class="explanation">{text}</p>
      <div class="menu">
        <Item label="Cancel" onClick={() => close(app)} />
        <Item label={action} onClick={agree} />
      </div>
    </Screen>
  );
}

export const askToConfirm = (app: App, question: Question): void =>
  openDialog(app, () => <Confirm {...question} />);
