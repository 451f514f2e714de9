import { buyInRange, type TableView } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { formatChips } from '../../design/numbers.js';
import { Segments } from '../../design/segments.js';
import { useAccount } from '../../session/session.js';
import { BuyInForm } from './buy-in.js';

interface Props {
  view: TableView;
  onSubmit: (buyIn: number, waitsForBlind: boolean) => Promise<unknown>;
}

/** For someone about to sit down: their stack and, at a running table, when they start. */
export function FirstBuyIn({ view, onSubmit }: Props) {
  const { id = '', chips: balance = 0 } = useAccount() ?? {};
  const [waits, setWaits] = useState(false);
  const range = buyInRange(view, id, balance);
  if (!range) return <p className="soft">{t`Your balance is too low for this table.`}</p>;
  const blind = formatChips('bigBlind' in view.options ? view.options.bigBlind : 0);
  return (
    <BuyInForm
      {...{ view, range, balance }}
      action={(chips) => t`Buy in for ${chips}`}
      onSubmit={(chips) => onSubmit(chips, waits)}
    >
      {view.hand && (
        <Segments
          titled
          legend={t`Everyone pays the big blind of ${blind} in turn. You can:`}
          options={[
            [false, t`Post it and play`],
            [true, t`Wait for it`],
          ]}
          value={waits}
          onChange={setWaits}
        />
      )}
    </BuyInForm>
  );
}
