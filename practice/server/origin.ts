import type { IncomingMessage } from "node:http";

/**
 * The table has no passwords, so it answers only its own pages: another Host is DNS rebinding,
 * and another Origin is some other site's script.
 */
export function isOwnRequest({ headers, socket }: IncomingMessage): boolean {
  const port = socket.localPort === 80 ? "" : `:${socket.localPort}`;
  const known = headers.host === `127.0.0.1${port}` || headers.host === `localhost${port}`;
  return known && (headers.origin === undefined || headers.origin === `http://${headers.host}`);
}
