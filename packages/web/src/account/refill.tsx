import type { Account } from '@baize/client';
import { onDemand } from '../frame/on-demand.js';
import { useRoomState } from '../session/session.js';

const RefillButton = onDemand(async () => (await import('./refill-button.js')).RefillButton, {
  isOptional: true,
});

/** Only someone with fewer chips than a refill gives can be offered one, so the room is asked for nobody else. */
export function Refill(props: { account: Account; className: string; onAsk?: () => void }) {
  const refillTo = useRoomState(({ info }) => info?.refillTo ?? 0);
  return props.account.chips < refillTo && <RefillButton {...props} refillTo={refillTo} />;
}
