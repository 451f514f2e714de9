export const contestPath = (code: string): string => `/c/${code}`;
export const projectorPath = (code: string): string => `/c/${code}/projector`;
export const roundPath = (code: string, round: number): string => `/c/${code}/rounds/${round}`;
export const watchingPath = (code: string, tableId: string): string => `/c/${code}/tables/${tableId}`;
