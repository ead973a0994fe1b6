import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Notice } from '../../../shared/ipc';
import { notify, useApp } from '../app';

/** Long enough to read slowly. */
const showingMs = (text: string): number => 3000 + 80 * text.length;

function Banner({ notice }: { readonly notice: Notice }): VNode {
  const app = useApp();
  useEffect(() => {
    if (notice.lasting) return undefined;
    const timer = setTimeout(() => notify(app, { ...notice, text: null }), showingMs(notice.text ?? ''));
    return () => clearTimeout(timer);
  }, [app, notice]);
  return <p>{notice.text}</p>;
}

export function Notices(): VNode {
  return (
    <div class="notices" role="alert">
      {useApp().notices.map((notice) => (
        <Banner key={notice.subject} notice={notice} />
      ))}
    </div>
  );
}
