import type { A2aCard } from '@agentfmt/core';
import {
  type AnswerState,
  type BrainCard,
  type FoundCard,
  type ReadOptions,
  type RepoFault,
  RizomClient,
} from '@agentfmt/rizom';
import { expectTypeOf, test } from 'vitest';

const client = new RizomClient({ fetch, WebSocket });

test('a read may find nothing', () => {
  expectTypeOf(client.getCard('example.com')).resolves.toEqualTypeOf<FoundCard | null>();
  expectTypeOf(client.getAgentCard).returns.resolves.toEqualTypeOf<A2aCard | null>();
});

test('a site may be missing only where that is allowed', async () => {
  const options: ReadOptions = {};
  expectTypeOf((await client.getCard('example.com', options))?.card).toEqualTypeOf<BrainCard | undefined>();
  for await (const result of client.discover({ allowHeadless: true }))
    if (result.type === 'found') expectTypeOf(result.card.siteUrl).toEqualTypeOf<string | undefined>();
});

test('results narrow by their type', async () => {
  for await (const result of client.discover()) {
    if (result.type === 'found') expectTypeOf(result.card).toEqualTypeOf<BrainCard>();
    else expectTypeOf(result.error).toEqualTypeOf<RepoFault>();
  }
  for await (const event of client.watch()) {
    expectTypeOf(event.cursor).toBeString();
    if (event.type === 'updated') expectTypeOf(event.card).toEqualTypeOf<BrainCard>();
    if (event.type === 'deleted') expectTypeOf(event).not.toHaveProperty('card');
  }
});

test('an answer has a state, and its attachments narrow by their kind', async () => {
  const { state, attachments, contextId, taskId } = await client.ask('example.com', 'Hello');
  expectTypeOf(state).toEqualTypeOf<AnswerState>();
  for (const part of attachments) if (part.kind === 'data') expectTypeOf(part.data).toBeUnknown();
  await client.ask('example.com', 'More', {
    contextId,
    taskId,
    onProgress: ({ text }) => expectTypeOf(text).toBeString(),
  });
});
