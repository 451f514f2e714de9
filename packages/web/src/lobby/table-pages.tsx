import type { GameId } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Awaited } from '../design/notice.js';
import { Pager, rangeOf, usePaging } from '../design/pager.js';
import { useRoomState } from '../session/session.js';
import { NOW_AND_THEN_MS, useAnswer } from '../session/use-answer.js';
import { OthersTables } from './others-tables.js';

/** The room pushes only the first page of all games' tables. Any other is fetched. */
export function TablePages({ game, ownIds }: { game: GameId | undefined; ownIds: string[] }) {
  const paging = usePaging<number>(game);
  const offset = paging.cursor ?? 0;
  const isPushed = !game && offset === 0;
  const pushed = useRoomState(({ lobby }) => lobby);
  const fetched = useAnswer('GET /api/tables', isPushed ? null : { game, offset }, {
    everyMs: NOW_AND_THEN_MS,
  });
  // The first page stands in while the second is on its way, so that the pager keeps its place and the focus.
  const page = isPushed ? pushed : (fetched.data ?? (game || fetched.error ? null : pushed));
  if (!page) return <Awaited {...fetched} />;

  const { tables, total } = page;
  const end = offset + tables.length;
  const isSettled = isPushed || fetched.fresh;
  return (
    <>
      <OthersTables key={offset} {...{ tables, ownIds, game }} isLaterPage={offset > 0} busy={!isSettled} />
      <Pager paging={paging} next={isSettled && end < total ? end : null} words={[t`Previous`, t`Next`]}>
        {isSettled && end > offset && rangeOf(offset, end, total)}
      </Pager>
    </>
  );
}
