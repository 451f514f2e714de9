import { launchChromium } from '../support/chromium.js';
import { startRoom } from '../support/room.js';
import { connect } from '@baize/client';
const room = await startRoom({ page: true });
const b = await launchChromium();
try {
  for (const n of ['Christopher_Adamson_Wolf', 'Christopher_Allen_Wolfes', 'Wolfeschlegelsteinhausen']) {
    await room.addPlayer(n, { chips: 1234 });
    const c = await room.connect(n);
    const t = await c.createTable({ game: n[0] == 'W' ? 'holdem' : 'pontoon' });
    if (n[0] != 'W') await t.sit();
    if (n[0] != 'W')
      await t.playHand(({ choices }) =>
        choices[0].move == 'stake' ? { move: 'stake', amount: 5 } : { move: 'stand' },
      );
    globalThis.tok = c.token;
  }
  await room.grant('Wolfeschlegelsteinhausen', 20);
  for (const [w, h] of [
    [320, 568],
    [1280, 800],
  ]) {
    const ctx = await b.newContext({ viewport: { width: w, height: h }, reducedMotion: 'reduce' });
    const p = await ctx.newPage();
    p.on('pageerror', (e) => console.log(e));
    await p.addInitScript(`sessionStorage['baize.1.token']??='${globalThis.tok}'`);
    const shot = async (n, full = true) => {
      await p.waitForTimeout(900);
      await p.screenshot({ path: `/tmp/team/shots/shell-${n}-${w}.png`, fullPage: full });
    };
    await p.goto(room.url);
    await shot('lobby');
    await p.getByRole('button', { name: 'Host a table' }).click();
    await shot('host', false);
    await p.goto(room.url + '/players/Christopher_Adamson_Wolf');
    await shot('profile');
    await p.goto(room.url + '/leaders');
    await shot('leaders');
  }
} finally {
  await b.close();
  await room.stop();
}
