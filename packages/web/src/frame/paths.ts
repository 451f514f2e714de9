// The addresses of the pages that others link to.

export const tablePath = (tableId: string, invite?: string | null): string =>
  // The invitation goes in the fragment, which reaches no log and no Referer header.
  `/t/${tableId}${invite ? `#${invite}` : ''}`;

export const contestPath = (code: string): string => `/c/${code}`;
export const projectorPath = (code: string): string => `/c/${code}/projector`;
export const roundPath = (code: string, round: number): string => `/c/${code}/rounds/${round}`;
export const watchingPath = (code: string, tableId: string): string => `/c/${code}/tables/${tableId}`;

export const profilePath = (login: string): string => `/players/${encodeURIComponent(login)}`;

/** The router decodes only part of a path, and an imported login may hold any character. */
export function loginInPath(path: string): string {
  const segment = path.split('/')[2] ?? '';
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
