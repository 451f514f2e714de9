import { request } from '@baize/client';
import { startNodeProcess } from '../support/node-process.js';
import { eventually } from '../support/eventually.js';
import { startRedis } from '../support/redis.js';

test('a room without staff prints a link, which makes one person staff and is in no log', async () => {
  const redis = await startRedis();
  const node = await startNodeProcess({
    redisUrl: redis.url,
    args: ['--no-registration', '--log-level', 'debug'],
  });
  const keys = () => node.said.flatMap((line) => /\/staff#(\w+)$/.exec(line)?.[1] ?? []);
  const use = (input, token = undefined) =>
    request({ url: node.url, token }, 'POST /api/staff-link', input).catch(({ code }) => code);
  try {
    const key = await eventually(() => (expect(keys()).toHaveLength(1), keys()[0]));
    const { token: guest } = await request(node, 'POST /api/guests', {});
    expect(await use({ key })).toBe('login_required');
    expect(await use({ key }, guest)).toBe('invalid_request');
    expect(await use({ key: 'guess', login: 'thief', password: 'long enough' })).toBe('not_staff');

    const logins = ['ada', 'ben', 'cleo'];
    const answers = await Promise.all(logins.map((login) => use({ key, login, password: 'long enough' })));
    expect(answers.toSorted()).toEqual(['not_staff', 'not_staff', null]);
    const winner = { login: logins[answers.indexOf(null)], password: 'long enough' };
    expect((await request(node, 'POST /api/sessions', winner)).account.staff).toBe(true);

    await node.restart();
    await node.kill('SIGTERM');
    expect(keys()).toEqual([key]);
    expect(JSON.stringify(node.logs)).not.toContain(key);
  } finally {
    await node.stop();
    await redis.stop();
  }
});
