import { readFile } from 'node:fs/promises';
import { parse } from 'csv-parse/sync';
import { connectStaff } from '../staff/support.js';
import { photograph } from './screens.js';
import { expectAccessible, openTab } from './support.js';
import { useCardRoom } from './table-support.js';

const club = useCardRoom();
const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** By pupil. Bo hands nothing in. */
const BOTS = {
  'Ana Lopez': [
    'javascript',
    `export default ({ choices: [first], me }) => {
      const reds = me.cards.filter((card) => 'HD'.includes(card[1])).length;
      return first.min ? { move: first.move, amount: first.min } : { move: 2 * reds >= me.cards.length ? first.move : 'quit' };
    };`,
  ],
  'Cy Teal': [
    'python',
    `def decide(decision):\n    first = decision["choices"][0]\n    return {"move": first["move"], "amount": first["max"]} if "max" in first else {"move": first["move"]}\n`,
  ],
  'Di Rook': ['javascript', `export default () => { throw new Error('<b>not yet</b>'); };`],
  'Bo Finch': null,
};

test('a teacher reads what was handed in, runs the league, projects it without real names, and exports it with them', async () => {
  const { room, chromium } = club;
  const staff = await connectStaff(room);
  const { added } = await staff.request('POST /api/staff/class/enrol', {
    class: '9C',
    names: Object.keys(BOTS),
  });
  for (const { login, password, name } of added.filter((pupil) => BOTS[pupil.name])) {
    const [pupil, [language, code]] = [await room.connect(login, { password }), BOTS[name]];
    await pupil.request('POST /api/me/bots/save', {
      id: 'first-bot',
      name: 'Mine',
      game: 'highlow',
      language,
      code,
    });
    await pupil.request('POST /api/me/bots/hand-in', { id: 'first-bot', handedIn: true });
  }
  const profile = await chromium.newProfile({ viewport: { width: 320, height: 568 } });
  const tab = await openTab(profile, `${room.url}/staff/bots`, staff);

  await tab.getByText('3 of 4 have handed in.').waitFor();
  await photograph(tab, 'league-pupils');
  await expectAccessible(tab);
  await tab.getByRole('button', { name: /Read the code of .?Di Rook/ }).click();
  await tab.getByRole('dialog').getByText('<b>not yet</b>').waitFor();
  await button(tab, 'Close').click();
  await button(tab, 'Run a league of 6 bots').click();

  const results = tab.getByRole('region', { name: 'The league’s results' });
  await results.getByRole('row', { name: /Di Rook.*Failed most decisions/ }).waitFor({ timeout: 50_000 });
  expect(await results.getByRole('row').last().innerText()).toContain('Di Rook');
  await photograph(tab, 'league-results');
  await expectAccessible(tab);

  await tab.reload();
  await button(results, 'Show on the projector').click();
  const projected = await tab.getByRole('dialog').innerText();
  for (const { login, name } of added.filter((pupil) => BOTS[pupil.name]))
    expect([projected.replaceAll('\n', '').includes(login), projected.includes(name)]).toEqual([true, false]);
  await tab.setViewportSize({ width: 1280, height: 720 });
  await photograph(tab, 'league-projector');
  await tab.keyboard.press('Escape');
  const [download] = await Promise.all([
    tab.waitForEvent('download'),
    button(results, 'Download with real names').click(),
  ]);
  const rows = parse(await readFile(await download.path()), { bom: true, columns: true });
  expect(rows.map((row) => row.Name)).toEqual(expect.arrayContaining(['Ana Lopez', 'Cy Teal', 'Di Rook']));
});
