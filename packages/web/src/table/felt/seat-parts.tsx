import { type HandView, markedName, type TableView } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { SuitMark } from '../../cards/suit-mark.js';
import { Avatar } from '../../design/avatar.js';
import { ChipCount, formatChips } from '../../design/chips.js';
import { Icon } from '../../design/icon.js';
import { PersonName } from '../../design/name.js';
import { netAt } from '../../games/result-words.js';
import { ReactionBubble } from '../company/reactions.js';
import type { Sitter, Tag } from './seat-facts.js';

/** What a screen reader calls a seat. */
export function seatLabel({ occupant, isViewer }: Sitter): string {
  const name = occupant ? markedName(occupant) : t`Dealer`;
  return isViewer ? t`${name} (you)` : name;
}

interface WhoProps {
  view: TableView;
  sitter: Sitter;
  chips: number | undefined;
}

/** A name plate's face, name and chips, and the host's crown. */
export function Who({ view, sitter: { occupant, reaction }, chips }: WhoProps) {
  if (!occupant)
    return (
      <>
        <svg className="seat__house" viewBox="0 0 36 36" aria-hidden="true">
          <SuitMark suit="S" x={18} y={17.5} size={19} />
        </svg>
        <span className="seat__who">
          <b>{t`Dealer`}</b> <small>{t`The house`}</small>
        </span>
      </>
    );
  const among = view.seats.flatMap((seat) => seat?.name ?? []);
  // Under the name of a bot that has no chips to show, the word "Bot" takes the place of its mark.
  const person = chips === undefined ? { ...occupant, bot: false } : occupant;
  return (
    <>
      <Avatar name={occupant.name} bot={occupant.bot || occupant.program} />
      <span className="seat__who">
        <b>
          <PersonName oneLine {...{ person, among }} realName={false} />
        </b>
        {chips === undefined ? <small>{occupant.bot && t`Bot`}</small> : <ChipCount value={chips} />}
      </span>
      <ReactionBubble name={occupant.name} reaction={reaction} />
      {occupant.playerId === view.host?.playerId && (
        <span className="seat__host" role="img" aria-label={t`Host`} title={t`Host`}>
          <Icon name="crown" size="1em" />
        </span>
      )}
    </>
  );
}

export const DealerButton = ({ label }: { label: string }) => (
  <span className="seat__dealer" role="img" aria-label={label} title={label} translate="no">
    D
  </span>
);

/** A tick stands for its text where there is little room. */
export const SeatTag = ({ kind, text, isTick = false }: Tag & { isTick?: boolean }) => (
  <span className="seat__tag" data-tag={kind}>
    {isTick && <Icon name="check" size="1em" />}
    <span className={isTick ? 'visually-hidden' : undefined}>{text}</span>
  </span>
);

/** What a player won or lost in a finished hand. */
export function outcomeTag(hand: HandView, position: number): Tag | null {
  const outcome = hand.result?.outcomes[position];
  if (!outcome || !hand.players[position]?.stake) return null;
  const chips = formatChips(Math.abs(netAt(hand, position)));
  return { kind: outcome, text: { win: t`Won ${chips}`, lose: t`Lost ${chips}`, draw: t`Draw` }[outcome] };
}
