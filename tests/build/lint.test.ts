import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';

// These files do not exist, so they can have no type information.
const eslint = new ESLint({ overrideConfig: tseslint.configs.disableTypeChecked });

async function restrictions(filePath: string, code: string) {
  const messages = (await eslint.lintText(code, { filePath })).flatMap((result) => result.messages);
  expect(messages.filter(({ fatal }) => fatal)).toEqual([]);
  return messages.filter(({ ruleId }) => /^(no-restricted-|lingui)/.test(ruleId ?? ''));
}

test.each([
  ['shared/rules/a.ts', '../util', true],
  ['shared/rules/a.ts', '../engine/match', false],
  ['shared/engine/a.ts', '../rules/board', true],
  ['shared/engine/a.ts', '../content/modes', false],
  ['shared/content/rulesets/a.ts', '../../engine/match', true],
  ['shared/content/rulesets/a.ts', '../../bot/search', false],
  ['shared/replay/a.ts', '../stored/scores', false],
  ['shared/stored/a.ts', '../content/modes', true],
  ['shared/stored/a.ts', './replay', true],
  ['shared/stored/a.ts', '../ipc', false],
  ['shared/ipc.ts', './stored/scores', true],
  ['shared/util.ts', './rules/board', false],
  ['shared/engine/a.ts', 'node:fs', false],
  ['shared/engine/a.ts', '../../main/window', false],
  ['renderer/ui/a.tsx', '../play/clock', true],
  ['renderer/play/a.ts', '../ui/app', false],
  ['renderer/state/a.ts', '../play/clock', false],
  ['renderer/view/a.ts', '../input/keyboard', false],
  ['renderer/view/a.ts', '../../shared/engine/input', true],
  ['renderer/view/a.ts', '../../main/window', false],
  ['renderer/index.tsx', 'electron', false],
  ['main/a.ts', '../shared/ipc', true],
  ['main/a.ts', '../renderer/ui/app', false],
])('%s importing %s is allowed: %s', async (file, source, allowed) => {
  expect(await restrictions(file, `import '${source}';`)).toHaveLength(allowed ? 0 : 1);
});

test.each(['Date.now()', 'Math.random()', 'Math.pow(2, 3)', '2 ** 3', 'x **= 2'])(
  '%s is banned in shared/ alone, and a comment cannot lift the ban',
  async (code) => {
    expect(await restrictions('shared/engine/a.ts', `/* eslint-disable */ ${code};`)).toHaveLength(1);
    expect(await restrictions('renderer/view/a.ts', `${code};`)).toHaveLength(0);
  },
);

test('an import cycle is an error', async () => {
  const code = "import { advance } from './match';\nexport const cycle = advance;\n";
  const [{ messages }] = await eslint.lintText(code, { filePath: 'shared/engine/spawn.ts' });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(['import-x/no-cycle']);
});

test.each([
  ['renderer/ui/a.tsx', 'export const a = () => <p>Main menu</p>;', false],
  ['renderer/ui/a.tsx', 'export const a = () => <Item label="Back" />;', false],
  ['main/a.ts', 'export const a = (name) => `${name} cannot be read`;', false],
  ['shared/content/a.ts', "export const a = t('Too early');", false],
  ['shared/content/a.ts', "export const a = { id: 'sprint', name: msg('Sprint') };", true],
  ['renderer/ui/a.tsx', 'export const a = () => <p class="big text">{t("Main menu")}</p>;', true],
])('in %s, the text of %s is allowed: %s', async (file, code, allowed) => {
  expect(await restrictions(file, code)).toHaveLength(allowed ? 0 : 1);
});
