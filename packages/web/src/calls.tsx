import { ContestRecall } from './contest/recall.js';
import { OtherTables } from './table/alerts/other-tables.js';

/** What calls someone back to a hand or a contest from another page. */
export const Calls = () => (
  <>
    <OtherTables />
    <ContestRecall />
  </>
);
