// The page reads the log's stored English back, so each form that the room writes must be one that the page knows.
import { detailText } from '../../packages/web/src/staff/log-details.js';
import { baize } from '../players/club.js';
import { startRoom } from '../support/room.js';
import { connectStaff } from './support.js';

test('the page puts each detail that the room logs into its own words', async () => {
  const room = await startRoom();
  try {
    const teacher = await connectStaff(room);
    const post = (route, input) => teacher.request(`POST /api/staff/${route}`, input);
    const ids = [(await room.addPlayer('ann')).id];
    const ann = await room.connect('ann');
    const { id: tableId } = await ann.createTable({ game: 'pontoon' });
    const { code } = await ann.createContest({ game: 'pontoon' });

    await post('class/enrol', { class: '7B', names: ['Ida Rook'] });
    for (const name of ['7B', '8C', null]) await post('class/assign', { login: 'ann', class: name });
    await post('class/new-term', { class: '7B' });
    await post('people/grant', { ids, amount: 1200 });
    await post('people/grant', { ids, amount: -1 });
    await post('people/name', { id: ids[0], name: 'Ann Reed' });
    const edit = ['--chips', '5', '--name', 'Ann', '--email', 'ann@example.org'];
    await baize('players', 'edit', 'ann', ...edit, '--redis-url', room.redis.url, '--data-dir', room.dataDir);
    await post('tables/rename', { tableId, name: 'Friday' });
    await post('contests/end', { code });
    await post('people/rename', { ids, name: 'heron' });
    await post('announcement', { text: 'Now we start' });

    const { entries } = await teacher.request('GET /api/staff/log', {});
    expect(entries.toReversed().map(detailText)).toEqual([
      'Into the class 7B',
      'Into the class 7B',
      'From the class 7B to 8C',
      'Out of the class 8C',
      'Everyone starts again with 100 chips',
      'Gave 1,200 chips',
      'Took 1 chip',
      'Changed: Full name',
      'From 1,299 to 5 · Changed: Full name and E-mail',
      'New name: Friday',
      'Host: heron',
      'New name: heron',
      'Now we start',
    ]);
  } finally {
    await room.stop();
  }
});
