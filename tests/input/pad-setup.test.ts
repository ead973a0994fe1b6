import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { hasControl } from '../../renderer/input/devices';
import { QUIET_MS } from '../../renderer/play/input-guard';
import { startPadSetup } from '../../renderer/ui/settings/pad-setup';
import { folderWith } from '../main/temp-folder';
import { startHeadless, useGameTimers } from '../support/headless-app';
import { withScreens } from '../support/headless-screens';
import { KNOWN_PADS, type KnownPad, releaseOf, STRANGE_PAD } from '../support/pads';

beforeEach(() => void useGameTimers());
afterEach(() => void vi.useRealTimers());

const pass = (ms: number) => vi.advanceTimersByTime(ms);
const unknown = (model: KnownPad) => ({ ...model, id: STRANGE_PAD.id });
const [ON_AXES_6_7, ON_AXES_0_1] = [unknown(KNOWN_PADS[4]), unknown(KNOWN_PADS[5])];

async function open() {
  const screens = withScreens(await startHeadless(folderWith({})));
  const { services } = screens;
  /** Does what the wizard's screen does as it opens. */
  function showWizard() {
    const { top } = services.router;
    if (top.screen !== 'wizard') throw new Error('The wizard is not open.');
    const setup = startPadSetup(services, top.pad);
    const stopListening = services.input.devices.listen(setup.take);
    return { mapping: setup.mapping, close: () => (stopListening(), setup.stop()), decline: setup.decline };
  }
  return { ...screens, showWizard, screen: () => services.router.top.screen };
}

test.each([
  ['axes 0 and 1', ON_AXES_0_1],
  ['axes 6 and 7', ON_AXES_6_7],
  ['a hat that rests above 1', STRANGE_PAD],
  ['a hat that rests below −1', { ...STRANGE_PAD, axes: STRANGE_PAD.axes.with(9, -9 / 7) }],
])('a pad woken by its d-pad on %s is offered the wizard, and can finish it', async (_, model) => {
  const { plug, showWizard, screen } = await open();
  const pad = plug(model, model.press.up);
  // A pad is read again on the next poll.
  for (let polls = 0; polls < 2; polls++) pad.set(releaseOf(model, model.press.up));
  const { close } = showWizard();
  pass(QUIET_MS);
  pad.tap('up', 'down', 'left', 'right', 'south', 'east', 'south', 'start', ...Array(9).fill('south'));
  close();
  const taught = ['up', 'down', 'left', 'right', 'start', 'l2'].filter((name) =>
    hasControl(pad.device, name),
  );
  expect([screen(), taught]).toEqual(['title', ['up', 'down', 'left', 'right', 'start']]);
});

test('tapping on at the control that opened it answers nothing, and neither does another pad’s confirm', async () => {
  const { plug, showWizard, commands } = await open();
  const [pad, other] = [plug(STRANGE_PAD), plug()];
  pad.tap('down');
  const { mapping } = showWizard();
  for (let taps = 0; taps < 8; taps++) {
    pad.tap('down');
    other.tap('south');
  }
  expect([mapping.value.step, commands]).toEqual([0, []]);
});

test('holding a button takes back a wrong answer', async () => {
  const { plug, showWizard } = await open();
  const pad = plug(STRANGE_PAD);
  pad.tap('south');
  const { mapping } = showWizard();
  pad.tap('up', 'east');
  expect(mapping.value.layout).toEqual({ 'h9-up': 'up', b2: 'down' });
  pad.down('start');
  pass(1000);
  pad.up('start');
  pad.tap('down');
  expect(mapping.value.layout).toEqual({ 'h9-up': 'up', 'h9-down': 'down' });
});

test('left alone, it says why it closed; then a button offers it again, and a moving axis does not', async () => {
  const { services, plug, showWizard, screen } = await open();
  const pad = plug(ON_AXES_0_1);
  pad.tap('left');
  const { close } = showWizard();
  pass(20_000);
  close();
  pad.tap('left');
  expect([screen(), services.notices.value[0].text]).toEqual([
    'title',
    'Nothing was pressed for 20 seconds, so Arcade Thing was not set up. Press a button on it to start again.',
  ]);
  pad.tap('south');
  expect([screen(), services.notices.value]).toEqual(['wizard', []]);
});

test('once declined, it is not offered again', async () => {
  const { plug, showWizard, screen } = await open();
  const pad = plug(STRANGE_PAD);
  pad.tap('south');
  const { decline, close } = showWizard();
  decline();
  close();
  pass(QUIET_MS);
  pad.tap('south');
  expect(screen()).toBe('title');
});

test('it is not offered for the raw copy of a pad that works', async () => {
  const { plug, commands, screen } = await open();
  const copies = [plug(STRANGE_PAD), plug()];
  for (const way of ['down', 'up'] as const)
    for (const pad of copies) {
      pad[way]('down');
      pass(8);
    }
  expect([screen(), commands]).toEqual(['title', ['down']]);
});
