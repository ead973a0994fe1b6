import type { ComponentChildren, VNode } from 'preact';

interface Props {
  readonly title: string;
  /** Set for a group of picture cards, which scrolls with the menu around it. */
  readonly columns?: number;
  readonly children: ComponentChildren;
}

/** Part of a long menu, under its own heading. */
export function MenuGroup({ title, columns, children }: Props): VNode {
  return (
    <section class="menu-group" role="group" aria-label={title}>
      <h2 class="caption">{title}</h2>
      <div class={columns ? 'card-grid' : 'menu'} style={{ '--columns': columns }}>
        {children}
      </div>
    </section>
  );
}
