import { launchChromium } from '../support/chromium.js';
import { startRoom } from '../support/room.js';
const room = await startRoom({ page: true });
const b = await launchChromium();
try {
  await room.addPlayer('ada');
  const c = await room.connect('ada');
  const ctx = await b.newContext({ viewport: { width: 1366, height: 700 }, reducedMotion: 'reduce' });
  const p = await ctx.newPage();
  p.setDefaultTimeout(25000);
  p.on('pageerror', (e) => console.log(e));
  p.on('console', (m) => console.log('C', m.text().slice(0, 160)));
  await p.addInitScript(`if(origin!='null')sessionStorage['baize.1.token']??='${c.token}'`);
  const shot = async (n, full = false) => {
    await p.waitForTimeout(500);
    await p.screenshot({ path: `/tmp/team/shots/shell-${n}.png`, fullPage: full });
  };
  for (const g of ['Texas hold’em', 'HighLow Sum', 'Pontoon'])
    for (const l of ['JavaScript', 'Python']) {
      await p.goto(room.url + '/bots');
      await p.getByRole('radio', { name: g }).check();
      await p.getByRole('radio', { name: l }).check();
      if (g == 'Pontoon') await shot('ws-list');
      await p.getByRole('button', { name: 'Start from' }).click();
      await p.getByRole('button', { name: 'Run' }).click();
      const t = Date.now();
      try {
        await p.locator('.bench__score, [role=alert]').first().waitFor();
        const f = Date.now() - t;
        await p.locator('[role=status] .bench__score, [role=alert]').first().waitFor();
        console.log(
          g,
          l,
          f,
          Date.now() - t,
          await p.locator('.bench__score, [role=alert]').first().textContent(),
        );
      } catch (e) {
        console.log(e.message);
        await shot('ws-run');
        throw e;
      }
      if (g[0] == 'T' && l == 'Python') {
        await shot('ws-run');
        await p.getByRole('button', { name: /^Lost/ }).first().click();
        await p.keyboard.press('End');
        await shot('ws-replay');
      }
    }
  await p.locator('.cm-content').click();
  await p.keyboard.press('Control+a');
  await p.keyboard.insertText('def decide(d):\n    print("hi", d["me"]["chips"])\n    return d["nope"]\n');
  await p.getByRole('button', { name: 'Run' }).click();
  await p.getByRole('button', { name: /Show line/ }).click();
  await shot('ws-error');
  await p.setViewportSize({ width: 320, height: 568 });
  await p.getByRole('radio', { name: 'What it is told' }).check();
  await shot('ws-phone', true);
} finally {
  await b.close();
  await room.stop();
}
