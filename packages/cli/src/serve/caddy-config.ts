export interface CaddySettings {
  domain: string;
  httpPort: number;
  httpsPort: number;
  /** The directory of a certificate authority other than Let's Encrypt. */
  acmeUrl?: string | undefined;
}

/** Caddy's settings, in its own JSON. It also sends plain http on to https by itself. */
export const caddyConfig = (
  { domain, httpPort, httpsPort, acmeUrl }: CaddySettings,
  folder: string,
  roomUrl: string,
) => ({
  // The admin port would let any program on this machine rewrite these settings.
  admin: { disabled: true, config: { persist: false } },
  storage: { module: 'file_system', root: folder },
  apps: {
    tls: { automation: { policies: [{ issuers: [{ module: 'acme', ca: acmeUrl, test_ca: acmeUrl }] }] } },
    http: {
      http_port: httpPort,
      https_port: httpsPort,
      grace_period: '1s',
      servers: {
        room: {
          listen: [`:${httpsPort}`],
          protocols: ['h1', 'h2'],
          routes: [
            {
              match: [{ host: [domain] }],
              handle: [
                {
                  handler: 'reverse_proxy',
                  upstreams: [{ dial: new URL(roomUrl).host }],
                  // Shorter than the room's 65 s, so that no request goes down a connection that is being closed.
                  transport: { protocol: 'http', keep_alive: { idle_timeout: '60s' } },
                },
              ],
            },
          ],
        },
      },
    },
  },
});
