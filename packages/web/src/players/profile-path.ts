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
