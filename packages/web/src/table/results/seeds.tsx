import { t } from '@lingui/core/macro';

export function Seeds({ seeds }: { seeds: [name: string, value: string | null | undefined][] }) {
  return (
    <details className="seeds">
      <summary>{t`Commitment and seeds`}</summary>
      <dl>
        {seeds.map(
          ([name, value]) =>
            value && (
              <div key={name}>
                <dt>{name}</dt>
                <dd>
                  <code>{value}</code>
                </dd>
              </div>
            ),
        )}
      </dl>
    </details>
  );
}
