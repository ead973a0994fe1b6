import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Notice } from '../../../shared/ipc';
import { useServices } from '../services';

/** Long enough to read slowly. */
const showingMs = (text: string): number => 3000 + 80 * text.length;

function Banner({ notice }: { readonly notice: Notice }): VNode {
  const { notices } = useServices();
  useEffect(() => {
    if (notice.lasting) return undefined;
    const timer = setTimeout(() => notices.dismiss(notice.subject), showingMs(notice.text ?? ''));
    return () => clearTimeout(timer);
  }, [notice]);
  return <p>{notice.text}</p>;
}

export function NoticeList(): VNode {
  return (
    <div class="notices" role="alert">
      {useServices().notices.value.map((notice) => (
        <Banner key={notice.subject} notice={notice} />
      ))}
    </div>
  );
}
