import type { classRouteSchemas } from '@baize/protocol';
import { listClasses, readRealNames } from '../../../accounts/classes.js';
import { readClassList } from '../../../operator/classes/class-list.js';
import { enrol } from '../../../operator/classes/enrol.js';
import { exportClass, readClassResults } from '../../../operator/classes/results.js';
import { assignClass, startTerm } from '../../../operator/classes/term.js';
import { startSeason } from '../../../operator/staff/season.js';
import type { Services } from '../../services.js';
import { Download } from '../download.js';
import type { StaffHandlers } from './handling.js';

export function classHandlersFor({
  store,
  settings,
}: Services): Pick<StaffHandlers, keyof typeof classRouteSchemas> {
  const { legacyHashes, limits } = settings;
  return {
    'GET /api/staff/classes': async () => ({ classes: await listClasses(store) }),
    'GET /api/staff/names': async () => ({ names: await readRealNames(store) }),
    'GET /api/staff/class': (query, staff) => readClassResults(staff, query.class),
    'GET /api/staff/class/results.csv': async (query, staff) =>
      new Download('class-results.csv', await exportClass(staff, query.class)),
    'POST /api/staff/class/read-list': ({ file, ...reading }) =>
      readClassList(Buffer.from(file, 'base64'), reading),
    'POST /api/staff/class/enrol': ({ names, ...options }, staff) =>
      enrol(staff, names, { ...options, chips: limits.startChips, legacyHashes }),
    'POST /api/staff/class/assign': (input, staff) =>
      assignClass(staff, input.login, input.class).then(() => null),
    'POST /api/staff/class/new-term': (input, staff) =>
      startTerm(staff, input.class, limits.startChips).then(() => null),
    'POST /api/staff/season': (_, staff) => startSeason(staff),
  };
}
