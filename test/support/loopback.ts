import { once } from 'node:events';
import { type IncomingHttpHeaders, type ServerResponse, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Heard {
  url: string;
  headers: IncomingHttpHeaders;
  body: string;
}

/** An HTTP server on loopback that keeps each request. */
export async function listen(
  answer: (request: Heard, response: ServerResponse) => unknown = (_, response) => response.end(),
) {
  const heard: Heard[] = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      heard.push({ url: request.url!, headers: request.headers, body });
      return answer(heard.at(-1)!, response);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { heard, host, url: `http://${host}`, close: () => server.close().closeAllConnections() };
}
