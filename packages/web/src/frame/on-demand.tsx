import { type ComponentType, useEffect, useState } from 'react';

/** The page's code could not be fetched: the room is out of reach, or has been upgraded since the page was opened. */
export class NotLoaded extends Error {}

/**
 * A component whose code is fetched when it is first drawn, or earlier by `load`. React's `lazy` would hold each
 * one back for 300 ms behind its fallback, however soon it came.
 */
export function onDemand<Props extends object>(fetchCode: () => Promise<ComponentType<Props>>) {
  let Loaded: ComponentType<Props> | undefined;
  let loading: Promise<void> | undefined;
  const load = () =>
    (loading ??= fetchCode().then(
      (component) => void (Loaded = component),
      () => (loading = undefined),
    ));

  function OnDemand(props: Props) {
    const [hasTried, setTried] = useState(!!Loaded);
    useEffect(() => void load().then(() => setTried(true)), []);
    if (Loaded) return <Loaded {...props} />;
    if (hasTried) throw new NotLoaded();
    return null;
  }
  return Object.assign(OnDemand, { load });
}
