export function Seeds({ seeds }: { seeds: Record<string, string | null | undefined> }) {
  return (
    <details className="seeds">
      <summary>Commitment and seeds</summary>
      <dl>
        {Object.entries(seeds).map(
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
