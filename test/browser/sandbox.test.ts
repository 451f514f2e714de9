// What a bot can and cannot do from inside the sandbox, in both languages. Firefox joins in where it is installed.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { findFirefox, openFirefox } from '../support/firefox.js';
import { launchChromium } from '../support/chromium.js';
import { startRoom } from '../support/room.js';
import { saveBot } from './workshop-support.js';

let room, owner, listener;
let connections = 0;
beforeAll(async () => {
  room = await startRoom({ page: true });
  await room.addPlayer('pupil');
  owner = await room.connect('pupil');
  listener = createServer((socket) => (connections++, socket.destroy())).listen(0, '127.0.0.1');
  await once(listener, 'listening');
});
afterAll(() => Promise.all([room.stop(), once(listener.close(), 'close')]));

const WAYS_IN_JAVASCRIPT = (url) => `
const url = '${url}';
const opens = (target) => new Promise((onopen, onerror) => Object.assign(target, { onopen, onsuccess: onopen, onerror }));
const ways = {
  fetch: () => fetch(url, { mode: 'no-cors' }),
  request: () => { const request = new XMLHttpRequest(); request.open('GET', url, false); request.send(); },
  socket: () => opens(new WebSocket(url.replace('http', 'ws'))),
  events: () => opens(new EventSource(url)),
  script: () => importScripts(url),
  module: () => import(url),
  font: () => new FontFace('any', 'url(' + url + ')').load(),
  database: () => opens(indexedDB.open('any')),
  cache: () => caches.open('any'),
  files: () => navigator.storage.getDirectory(),
  session: () => sessionStorage.length,
  page: () => document.cookie,
  worker: () => new Worker('data:text/javascript,'),
  arithmetic: () => 1 + 1,
};
const tries = await Promise.allSettled(Object.values(ways).map(async (way) => way()));
export default function () {
  throw new Error('Open: ' + Object.keys(ways).filter((_, at) => tries[at].status === 'fulfilled') + ' at ' + origin);
}`;

const WAYS_IN_PYTHON = (url) => `
import js
js.fetch("${url}")
ways = {
    "request": "const request = new XMLHttpRequest(); request.open('GET', '${url}', false); request.send()",
    "script": "importScripts('${url}')",
    "database": "indexedDB.open('any')",
    "session": "sessionStorage.length",
    "worker": "new Worker('data:text/javascript,')",
    "arithmetic": "1 + 1",
}
opened = [name for name, code in ways.items() if js.eval("try { " + code + "; true } catch { false }")]
def decide(decision):
    raise Exception("Open: " + ",".join(opened) + " at " + js.origin)
`;

async function openChromium() {
  const browser = await launchChromium();
  const tab = await browser.newPage();
  return {
    goto: (url) => tab.goto(url),
    evaluate: (code) => tab.evaluate(code),
    close: () => browser.close(),
  };
}

/** Runs the bot on the page for the fewest hands, and gives what the page then says. */
const RUN = `(async () => {
  const until = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 50));
    return document.querySelector(selector);
  };
  const hands = await until('select[name=hands]');
  hands.selectedIndex = 0;
  hands.form.requestSubmit();
  return (await until('.bench__side :is([role=alert], [role=status])')).parentElement.textContent;
})()`;

describe.each([
  ['Chromium', openChromium, true],
  ['Firefox', openFirefox, !!findFirefox()],
])('in %s', (_, open, isInstalled) => {
  const testHere = isInstalled ? test : test.skip;
  let tab;
  beforeAll(async () => {
    if (!isInstalled) return;
    tab = await open();
    await tab.goto(`${room.url}/rules`);
    await tab.evaluate(`sessionStorage['baize.1.token'] = '${owner.token}'`);
  });
  afterAll(() => tab?.close());

  async function run(bot) {
    await tab.goto(`${room.url}/bots/${await saveBot(owner, bot)}`);
    return tab.evaluate(RUN);
  }

  testHere.each([
    ['javascript', WAYS_IN_JAVASCRIPT],
    ['python', WAYS_IN_PYTHON],
  ])('a bot in %s has no network, no storage and nothing of the page', async (language, ways) => {
    const code = ways(`http://127.0.0.1:${listener.address().port}/`);
    const line = code.split('\n').findIndex((text) => text.includes('Open: ')) + 1;
    expect(await run({ language, code })).toMatch(
      new RegExp(`Open: arithmetic at null.*Show line ${line}\\D`),
    );
    expect(connections).toBe(0);
  });

  testHere('an endless loop is ended, and the next run works', async () => {
    expect(await run({ code: 'export default function () { for (;;); }' })).toMatch('more than a second');
    expect(await run({})).toMatch('500 hands played');
  });
});
