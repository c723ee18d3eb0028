import { array, number, object, optional, safeParse, string, union, unknown } from 'valibot';
import type { AnswerState } from '../client/ask/types.ts';

/** A text alone is `completed`. */
export type StandInAnswer = string | { readonly state: AnswerState; readonly text: string };

/** Plays a brain. If it throws, the task has `failed`. */
export type Answerer = (
  message: string,
  conversation: { readonly contextId: string },
) => StandInAnswer | Promise<StandInAnswer>;

async function outcomeOf(work: () => ReturnType<Answerer>): Promise<Exclude<StandInAnswer, string>> {
  try {
    const answer = await work();
    return typeof answer === 'string' ? { state: 'completed', text: answer } : answer;
  } catch (error) {
    return { state: 'failed', text: String(error) };
  }
}

const failure = (id: unknown, code: number, message: string): Response =>
  Response.json({ jsonrpc: '2.0', id, error: { code, message } });

/** A brain's `/a2a`, as a caller sees it that does not sign its requests: only a stream gives the answer. */
export function serveBrain(body: unknown, answer: Answerer): Response {
  const call = safeParse(
    object({ id: union([string(), number()]), method: string(), params: unknown() }),
    body,
  );
  if (!call.success) return failure(null, -32_600, 'This is not a JSON-RPC request');
  const { id, method, params } = call.output;
  if (method === 'tasks/get' || method === 'tasks/cancel')
    return failure(id, -32_001, 'No such task is yours');
  if (method !== 'message/send' && method !== 'message/stream') return failure(id, -32_601, 'No such method');
  const parts = array(object({ text: optional(string()) }));
  const sent = safeParse(object({ message: object({ parts, contextId: optional(string()) }) }), params);
  const texts = sent.success ? sent.output.message.parts.flatMap(({ text }) => text ?? []) : [];
  if (!sent.success || texts.length === 0) return failure(id, -32_602, 'The message has no text');

  const { contextId = crypto.randomUUID() } = sent.output.message;
  const taskId = crypto.randomUUID();
  const outcome = outcomeOf(() => answer(texts.join('\n'), { contextId }));
  const working = { state: 'working' };
  if (method === 'message/send')
    return Response.json({
      jsonrpc: '2.0',
      id,
      result: { kind: 'task', id: taskId, contextId, status: working },
    });

  function event(status: object, final: boolean): Uint8Array {
    const result = { kind: 'status-update', taskId, contextId, status, final };
    return new TextEncoder().encode(`data: ${JSON.stringify({ jsonrpc: '2.0', id, result })}\n\n`);
  }
  const stream = new ReadableStream<Uint8Array>({
    start: (controller) => controller.enqueue(event(working, false)),
    async pull(controller) {
      const { state, text } = await outcome;
      const message = {
        kind: 'message',
        messageId: crypto.randomUUID(),
        role: 'agent',
        parts: [{ kind: 'text', text }],
      };
      controller.enqueue(event({ state, message }, true));
      controller.close();
    },
  });
  return new Response(stream, { headers: { 'content-type': 'text/event-stream' } });
}
