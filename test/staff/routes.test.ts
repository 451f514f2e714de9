import { routeSchemas, staffRouteSchemas } from '@baize/protocol';
import { startRoom } from '../support/room.js';
import { connectStaff } from './support.js';

const ROUTES = Object.keys(routeSchemas).filter((route) => route.includes('/api/staff/'));
let room;
beforeAll(async () => void (room = await startRoom()));
afterAll(() => room.stop());

async function call(route, token, body = '{}') {
  const [method, path] = route.split(' ');
  const response = await fetch(room.url + path.replace(/:\w+/g, 'x'), {
    method,
    headers: token ? { authorization: `Bearer ${token}` } : {},
    body: method === 'GET' ? undefined : body,
  });
  return [route, response.status === 204 ? undefined : (await response.json()).code];
}

test('every staff route refuses everyone but staff, whatever they send', async () => {
  expect(ROUTES).toEqual(Object.keys(staffRouteSchemas));
  await room.addPlayer('member');
  const member = await room.connect('member');
  const guest = await member.request('POST /api/guests', {});
  const teacher = await connectStaff(room);
  for (const route of ROUTES) {
    expect(await call(route)).toEqual([route, 'login_required']);
    expect(await call(route, `${teacher.state.account.id}.madeUp`)).toEqual([route, 'session_expired']);
    expect(await call(route, guest.token)).toEqual([route, 'not_staff']);
    expect(await call(route, member.token, 'not JSON')).toEqual([route, 'not_staff']);
    expect(await call(route.replace('/staff', '/STAFF'), member.token)).toContain('not_staff');
    expect(await call(route, teacher.token)).not.toContain('not_staff');
  }
  expect(await teacher.request('GET /api/staff/people', { search: 'MEM' })).toMatchObject({
    people: [{ login: 'member' }],
  });
});
