import { io } from 'socket.io-client';

/** Calls a route with nothing but fetch. */
export async function call(url, route, { body = undefined, token = undefined, headers = {} } = {}) {
  const [method, path] = route.split(' ');
  const response = await fetch(url + path, {
    method,
    headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
    body: typeof body === 'string' || body === undefined ? body : JSON.stringify(body),
  });
  const text = await response.text();
  const isJson = response.headers.get('content-type')?.includes('json');
  return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
}

/** A plain Socket.IO connection. Resolves once welcomed; rejects with the connection's error. */
export function openSocket(url, token = undefined, options = {}) {
  const socket = io(url, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    auth: { protocol: 1, token },
    ...options,
  });
  return new Promise((resolve, reject) => {
    socket.once('welcome', () => resolve(socket));
    socket.once('connect_error', (error) => {
      socket.close();
      reject(error);
    });
  });
}

export const nextEvent = (socket, name) => new Promise((resolve) => socket.once(name, resolve));
