import type { Page } from '@playwright/test';

/** Text on the top screen that is off the window, cut off without an ellipsis or a scroll bar, or on top of other text. */
export const layoutFaults = (page: Page) =>
  page.evaluate(() => {
    const layer = document.querySelector('.layer:not([inert])') ?? document.body;
    const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
    const boxes: { node: Node; text: string; left: number; right: number; top: number; bottom: number }[] =
      [];
    const faults: string[] = [];
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const text = node.textContent?.trim();
      if (!text || !node.parentElement?.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
        continue;
      const range = document.createRange();
      range.selectNodeContents(node);
      for (const line of range.getClientRects()) {
        // Lines are set tighter than the font's own box.
        const box = {
          node,
          text,
          left: line.left,
          right: line.right,
          top: line.top + line.height / 5,
          bottom: line.bottom - line.height / 5,
        };
        for (
          let holder: HTMLElement | null = node.parentElement;
          holder && holder !== document.body;
          holder = holder.parentElement
        ) {
          const { overflowY, textOverflow } = getComputedStyle(holder);
          const edge = holder.getBoundingClientRect();
          if (textOverflow === 'ellipsis')
            Object.assign(box, {
              left: Math.max(box.left, edge.left),
              right: Math.min(box.right, edge.right),
            });
          if (overflowY === 'auto')
            Object.assign(box, {
              top: Math.max(box.top, edge.top),
              bottom: Math.min(box.bottom, edge.bottom),
            });
          const panel = holder.matches('.dialog .sheet, .seat, .item, .card, .advice-card');
          if (panel && box.top < box.bottom && (box.right > edge.right + 1 || box.bottom > edge.bottom + 1))
            faults.push(`"${text}" leaves its panel`);
          if (holder.matches('.side') && node.parentElement?.closest('.stat') && box.bottom > edge.bottom + 1)
            faults.push(`"${text}" hangs below its well`);
        }
        if (box.top < box.bottom && box.left < box.right) boxes.push(box);
      }
    }
    boxes.forEach((a, index) => {
      if (a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight)
        faults.push(`"${a.text}" is off screen`);
      for (const b of boxes.slice(index + 1).filter(({ node }) => node !== a.node))
        if (
          Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1
        )
          faults.push(`"${a.text}" overlaps "${b.text}"`);
    });
    return faults;
  });
