import { type ComponentType, useEffect, useState } from 'react';

/** The page's code could not be fetched. */
export class NotLoaded extends Error {}

/**
 * An upgrade takes the old screens away. If the room now serves other scripts than this page's, the page is loaded
 * again, which cannot repeat: the new page has those that the room serves.
 */
async function reloadIfUpgraded(): Promise<boolean> {
  const own = [...document.scripts]
    .map((script) => script.getAttribute('src') ?? '')
    .filter((src) => src.startsWith('/'));
  const served = await fetch('/', { cache: 'no-store' }).catch(() => null);
  const page = served?.ok ? await served.text() : null;
  const isUpgraded = page !== null && !own.every((src) => page.includes(src));
  if (isUpgraded) location.reload();
  return isUpgraded;
}

/** How to load each part that anyone may come to need. */
export const everydayParts = new Set<() => Promise<void>>();

/**
 * A component whose code is fetched when it is first drawn, or earlier by `load`. React's `lazy` would hold each
 * one back for 300 ms behind its fallback, however soon it came. What `isRare` is never fetched ahead, and
 * what `isOptional` is left out if it can't be fetched.
 */
export function onDemand<Props extends object>(
  fetchCode: () => Promise<ComponentType<Props>>,
  { isRare = false, isOptional = false } = {},
) {
  let Loaded: ComponentType<Props> | undefined;
  let loading: Promise<void> | undefined;
  const load = () =>
    (loading ??= fetchCode().then(
      (component) => void (Loaded = component),
      () => (loading = undefined),
    ));
  if (!isRare) everydayParts.add(load);

  function OnDemand(props: Props) {
    const [hasTried, setTried] = useState(!!Loaded);
    useEffect(() => {
      void load().then(async () => (Loaded || !(await reloadIfUpgraded())) && setTried(true));
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (hasTried && !isOptional) throw new NotLoaded();
    return null;
  }
  return Object.assign(OnDemand, { load });
}
