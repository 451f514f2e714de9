import { readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { startRoom } from '../support/room.js';
import { connectStaff } from '../staff/support.js';
import { launchChromium } from '../support/chromium.js';
const room = await startRoom({ page: true });
const staff = await connectStaff(room);
const b = await launchChromium({});
const mk = async () => {
  const t = await (await b.newContext({ viewport: { width: 1366, height: 700 } })).newPage();
  t.setDefaultTimeout(30000);
  t.on('pageerror', (e) => console.log('ERR', e.message));
  return t;
};
const btn = (s, name) => s.getByRole('button', { name });
const tab = await mk();
try {
  await tab.addInitScript(`if (origin!='null') sessionStorage['baize.1.token'] ??= '${staff.token}'`);
  await tab.goto(room.url + '/staff/classes');
  await tab.getByRole('link', { name: 'Enrol a class' }).click();
  await tab.getByLabel('Class', { exact: true }).fill('9C');
  await tab.getByLabel('Names, one to a line').fill(['Ida Rook', 'Al Teal', 'Bo Finch'].join('\n'));
  await btn(tab, 'Preview').click();
  const resp = tab.waitForResponse((r) => r.url().includes('enrol') && !r.request().postDataJSON()?.dryRun);
  await btn(tab, 'Enrol 3 pupils').click();
  const { added } = await (await resp).json();
  for (const [i, { login, password }] of added.entries()) {
    const p = await mk();
    await p.goto(room.url + '/bots');
    await btn(p, 'Log in').click();
    await p.getByLabel('Login', { exact: true }).fill(login);
    await p.getByLabel('Password').fill(password + '');
    await p.keyboard.press('Enter');
    await btn(p, /^Account/).waitFor();
    await p.getByRole('radio', { name: 'HighLow Sum' }).check();
    await p.getByRole('radio', { name: i ? 'JavaScript' : 'Python' }).check();
    await btn(p, 'Start from').click();
    await p.getByRole('radio', { name: 'Compete' }).check();
    await btn(p, 'Hand it in').click();
    await p.getByText('Handed in:').waitFor();
    await p.context().close();
  }
  const more = await staff.request('POST /api/staff/class/enrol', {
    class: '9C',
    names: Array.from({ length: 27 }, (_, i) => `Pupil ${'ABCDEFGHIJKLMNOPQRSTUVWXYZa'[i]}x${i}son`),
  });
  const S = 'packages/web/src/workshop/starters/';
  for (const [i, { login, password }] of more.added.entries()) {
    const c = await room.connect(login, { password });
    const py = i % 5 == 0;
    const code =
      i == 3
        ? 'export default () => {throw 1}'
        : i == 4
          ? 'export default () => {for(;;);}'
          : readFileSync(S + (py ? 'highlow.py' : 'highlow.js'), 'utf8').replace(
              '> -10',
              `> ${(-25 + i * 1.3) | 0}`,
            );
    await c.request('POST /api/me/bots/save', {
      id: 'first-bot',
      name: 'My bot',
      game: 'highlow',
      language: py ? 'python' : 'javascript',
      code,
    });
    await c.request('POST /api/me/bots/hand-in', { id: 'first-bot', handedIn: true });
  }
  await tab.goto(room.url + '/staff/bots');
  await tab.getByText('have handed in').waitFor();
  await tab.getByRole('switch', { name: /own bots/ }).uncheck();
  const t = Date.now();
  await btn(tab, /Run a league/).click();
  const iv = setInterval(
    async () =>
      console.log(
        Date.now() - t,
        await tab.evaluate(`(p=>p&&p.value/p.max)(document.querySelector('progress'))`).catch(() => 0),
        loadavg()[0],
      ),
    8000,
  );
  await btn(tab, /real names/)
    .first()
    .waitFor({ timeout: 170000 });
  clearInterval(iv);
  console.log('took', Date.now() - t, loadavg());
  const [d] = await Promise.all([
    tab.waitForEvent('download'),
    btn(tab, /real names/)
      .first()
      .click(),
  ]);
  const rows = readFileSync(await d.path(), 'utf8')
    .trim()
    .split('\n');
  console.log(
    rows.length,
    [...rows.slice(0, 3), ...rows.filter((r) => /Rook|Teal|Finch/.test(r)), ...rows.slice(-2)].join('\n'),
  );
} catch (e) {
  console.log(e.message);
  await tab.screenshot({ path: '/tmp/team/shots/shell-fail.png' });
}
await b.close();
await room.stop();
process.exit(0);
