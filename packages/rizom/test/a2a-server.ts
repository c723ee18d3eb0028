import type { RequestListener } from 'node:http';
import { json } from 'node:stream/consumers';
import { AgentCard, Message, Task, TaskArtifactUpdateEvent, TaskStatusUpdateEvent } from '@a2a-js/sdk';
import { LegacyJsonRpcTransportHandler } from '@a2a-js/sdk/compat/v0_3/server';
import {
  AgentEvent,
  DefaultRequestHandler,
  InMemoryTaskStore,
  JsonRpcTransportHandler,
  ServerCallContext,
} from '@a2a-js/sdk/server';
import type { StandInNetwork } from './stand-in-network.ts';

/** What an agent can do with one message. States are spelt as in A2A 1.0, without `TASK_STATE_`. */
export interface Turn {
  readonly text: string;
  readonly isReply: boolean;
  /** Answers with a message, and no task. */
  say(text: string): void;
  start(): void;
  status(state: string, text?: string): void;
  result(parts: object[], options?: { id?: string; append?: boolean }): void;
  /** Settles when the client cancels the task. */
  readonly cancelled: Promise<void>;
}

const agentSays = (text: string) => ({
  messageId: crypto.randomUUID(),
  role: 'ROLE_AGENT',
  parts: [{ text }],
});

const statusUpdate = (ids: object, state: string, text?: string) =>
  AgentEvent.statusUpdate(
    TaskStatusUpdateEvent.fromJSON({
      ...ids,
      status: { state: `TASK_STATE_${state}`, message: text && agentSays(text) },
    }),
  );

/** A verified brain whose `/a2a` is the official SDK's server. Only the few lines of HTTP are ours, in place of Express. */
export function addA2aBrain(
  network: StandInNetwork,
  agent: (turn: Turn) => unknown,
  { version = '0.2.2', streaming = true } = {},
) {
  const brain = network.addBrain();
  const url = `${brain.siteUrl}a2a`;
  const about = {
    name: 'Library brain',
    description: 'Finds books.',
    version: '1.0.0',
    capabilities: { streaming },
    defaultInputModes: ['text/plain'],
    defaultOutputModes: ['text/plain'],
    skills: brain.card.skills,
  };
  const modern = {
    ...about,
    supportedInterfaces: [{ url, protocolBinding: 'JSONRPC', protocolVersion: '1.0' }],
  };
  const agentCard = version === '1.0' ? modern : { ...about, url, protocolVersion: version };
  const cancels = new Map<string, () => void>();
  const handler = new DefaultRequestHandler(AgentCard.fromJSON(modern), new InMemoryTaskStore(), {
    async execute({ taskId, contextId, task, userMessage }, bus) {
      const ids = { taskId, contextId };
      const cancelled = new Promise<void>((resolve) =>
        cancels.set(taskId, () => {
          bus.publish(statusUpdate(ids, 'CANCELED'));
          resolve();
        }),
      );
      await agent({
        text: userMessage.parts[0].content.value,
        isReply: Boolean(task),
        cancelled,
        say: (text) => bus.publish(AgentEvent.message(Message.fromJSON({ ...agentSays(text), contextId }))),
        start: () =>
          bus.publish(
            AgentEvent.task(
              task ?? Task.fromJSON({ id: taskId, contextId, status: { state: 'TASK_STATE_WORKING' } }),
            ),
          ),
        status: (state, text) => bus.publish(statusUpdate(ids, state, text)),
        result: (parts, { id = 'answer', append = false } = {}) =>
          bus.publish(
            AgentEvent.artifactUpdate(
              TaskArtifactUpdateEvent.fromJSON({ ...ids, append, artifact: { artifactId: id, parts } }),
            ),
          ),
      });
    },
    cancelTask: async (taskId) => cancels.get(taskId)?.(),
  });
  const transport =
    version === '1.0' ? new JsonRpcTransportHandler(handler) : new LegacyJsonRpcTransportHandler(handler);
  const methods: string[] = [];
  let stream: Parameters<RequestListener>[1] | undefined;

  const listener: RequestListener = async (request, response) => {
    const body = (await json(request)) as { method: string };
    methods.push(body.method);
    const context = new ServerCallContext({ requestedVersion: request.headers['a2a-version'] as string });
    const reply = await transport.handle(body, context);
    if (!(Symbol.asyncIterator in reply))
      return void response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
    stream = response.writeHead(200, { 'content-type': 'text/event-stream' });
    for await (const event of reply) response.write(`data: ${JSON.stringify(event)}\n\n`);
    response.end();
  };
  brain.serve('a2a', listener);
  brain.serve('.well-known/agent-card.json', agentCard);
  return { ...brain, agentCard, methods, cutStream: () => stream?.destroy() };
}
