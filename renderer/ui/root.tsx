import type { VNode } from 'preact';
import { useLayoutEffect, useReducer } from 'preact/hooks';
import { AppContext, type App } from './app';
import { ActiveContext } from './layer';
import { usePreferences } from './preferences';
import { Notices } from './widgets/notices';

export function Root({ app }: { readonly app: App }): VNode {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    app.redraw = () => redraw(null);
  }, [app]);

  usePreferences(app);

  const lowestShown = app.layers.findLastIndex(({ dialog }) => !dialog);
  return (
    <AppContext.Provider value={app}>
      {app.layers.map(({ key, view }, index) => {
        const active = index === app.layers.length - 1;
        return (
          <div key={key} class="layer" hidden={index < lowestShown} inert={!active}>
            <ActiveContext.Provider value={active}>{view()}</ActiveContext.Provider>
          </div>
        );
      })}
      <Notices />
      <div class="unseen" role="status">
        {app.announcement}
      </div>
    </AppContext.Provider>
  );
}
