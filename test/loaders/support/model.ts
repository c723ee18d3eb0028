import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { type Call, PROTOCOLS } from './protocols.ts';

/** One request to the model. */
export interface Turn {
  /** Every text in it but the tools' descriptions. */
  prompt: string;
  /** The names of the tools on offer, sorted. */
  tools: string[];
  body: Record<string, unknown>;
}

export type Script = (turn: Turn) => Call | undefined;

/** A script that makes these calls, one a turn, and then ends. */
export const calls =
  (...list: Call[]): Script =>
  () =>
    list.shift();

interface Tool {
  type?: string;
  name?: string;
  function?: { name: string };
  tools?: Tool[];
  functionDeclarations?: Tool[];
}

const namesOf = (tool: Tool): string[] =>
  (tool.tools ?? tool.functionDeclarations)?.flatMap(namesOf) ?? [
    tool.function?.name ?? tool.name ?? String(tool.type),
  ];

function textsOf(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsOf) : [];
}

/** A model on loopback that records what it is sent, and answers as `script` says. */
export async function startModel(script: Script) {
  const turns: Turn[] = [];
  const server = createServer(async (request, response) => {
    const reply = PROTOCOLS.get(request.url?.split('?')[0] ?? '');
    if (!reply || request.method !== 'POST') return void response.writeHead(404).end();

    const body = (await json(request)) as Turn['body'];
    const { tools = [], ...rest } = body;
    const turn = { prompt: textsOf(rest).join('\n'), tools: (tools as Tool[]).flatMap(namesOf).sort(), body };
    turns.push(turn);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of reply(`turn_${turns.length}`, script(turn))) {
      response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`);
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    turns,
    stop: () => void server.close().closeAllConnections(),
  };
}
