import { useLayoutEffect } from 'react';
import { useRealNames } from '../design/name.js';
import { useAnswer } from '../session/use-answer.js';

/** While this is drawn, pupils' real names stand beside their logins. It is for staff alone. */
export function RealNames() {
  const { data } = useAnswer('GET /api/staff/names', {}, { everyMs: 60_000 });
  useLayoutEffect(() => {
    useRealNames.setState({ byLogin: new Map(Object.entries(data?.names ?? {})) });
    return () => useRealNames.setState(useRealNames.getInitialState());
  }, [data]);
  return null;
}
