import { type ReactNode, useMemo } from 'react';
import { RealNames } from '../design/name.js';
import { useRoomState } from '../session/session.js';
import { useAnswer } from '../session/use-answer.js';

/** Has pupils' real names shown beside their logins, to staff alone. A screen that the class sees is `isPublic`. */
export function WithRealNames({ isPublic, children }: { isPublic: boolean; children: ReactNode }) {
  const isShown = useRoomState(({ account }) => account?.staff === true) && !isPublic;
  const { data } = useAnswer('GET /api/staff/names', isShown ? {} : null, { everyMs: 60_000 });
  const names = useMemo(() => new Map(isShown && data ? Object.entries(data.names) : []), [isShown, data]);
  return <RealNames value={names}>{children}</RealNames>;
}
