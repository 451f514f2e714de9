import type { TableView } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { Form } from '../../design/form.js';
import { formatChips } from '../../design/numbers.js';
import { amountFrom, askForAmount, roundSizes } from '../dock/amounts.js';
import { AmountPicker } from '../dock/amount-picker.js';

interface Props {
  view: TableView;
  range: { min: number; max: number };
  balance: number;
  /** The words on the button. */
  action: (chips: string) => string;
  onSubmit: (chips: number) => Promise<unknown>;
  children?: ReactNode;
}

/** Asks how many chips to bring to the table, offering the most. */
export function BuyInForm({
  view: { options },
  range: { min, max },
  balance,
  action,
  onSubmit,
  children,
}: Props) {
  const [given, choose] = useState<string | number>(max);
  const { value, isValid } = amountFrom(given, min, max);
  const chips = formatChips(balance);
  return (
    <Form
      action={action(formatChips(value))}
      onSubmit={() => (isValid ? onSubmit(value) : Promise.reject(new Error(askForAmount(min, max))))}
    >
      <p className="soft">
        {'freeChips' in options && options.freeChips
          ? t`The chips at this table are free. Tonight’s results count what each player has bought.`
          : t`The chips come from your balance of ${chips}. Your stack goes back to it when you leave.`}
      </p>
      <AmountPicker
        {...{ min, max, value }}
        step={1}
        sizes={roundSizes(min, max, t`Max`)}
        typed={typeof given === 'string' ? given : null}
        onChange={choose}
      />
      {children}
    </Form>
  );
}
