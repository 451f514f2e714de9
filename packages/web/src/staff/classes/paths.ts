const withClass = (path: string, name?: string) =>
  name ? `${path}?${new URLSearchParams({ class: name })}` : path;

export const classPath = (name?: string): string => withClass('/staff/classes', name);
export const enrolPath = (name?: string): string => withClass('/staff/classes/enrol', name);
