import { OpenContests } from '../room/open-contests.js';
import { OpenTables } from '../room/open-tables.js';
import { Health } from './health.js';
import { Online } from './online.js';

export const NowSection = () => (
  <div className="page__columns page__columns--even">
    <div className="page__stack">
      <Health />
      <Online />
    </div>
    <div className="page__stack">
      <OpenTables />
      <OpenContests />
    </div>
  </div>
);
