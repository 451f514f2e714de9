import { Announce } from './announce.js';
import { OpenContests } from './open-contests.js';
import { OpenTables } from './open-tables.js';
import { RecentChat } from './recent-chat.js';
import { Switches } from './switches.js';

export const RoomSection = () => (
  <div className="page__columns page__columns--even">
    <div className="page__stack">
      <Switches />
      <Announce />
    </div>
    <div className="page__stack">
      <RecentChat />
      <OpenTables />
      <OpenContests />
    </div>
  </div>
);
