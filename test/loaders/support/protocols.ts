/** What the mock model does with one request: it calls a tool, or with no call it ends its turn. */
export interface Call {
  name: string;
  input: object;
  /** Codex groups some tools, and a call names the group. */
  namespace?: string;
}

type Event = { type?: string; [key: string]: unknown };

const DONE = 'Done.';

function anthropic(id: string, call?: Call): Event[] {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const [block, delta] = call
    ? [
        { type: 'tool_use', id: `toolu_${id}`, name: call.name, input: {} },
        { type: 'input_json_delta', partial_json: JSON.stringify(call.input) },
      ]
    : [
        { type: 'text', text: '' },
        { type: 'text_delta', text: DONE },
      ];
  return [
    {
      type: 'message_start',
      message: { id, type: 'message', role: 'assistant', model: 'mock', content: [], usage },
    },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: call ? 'tool_use' : 'end_turn' }, usage },
    { type: 'message_stop' },
  ];
}

function chatCompletions(id: string, call?: Call): Event[] {
  const chunk = (delta: object, finish_reason: string | null) => ({
    id,
    object: 'chat.completion.chunk',
    created: 0,
    model: 'mock',
    choices: [{ index: 0, delta, finish_reason }],
  });
  const named = call && { name: call.name, arguments: JSON.stringify(call.input) };
  const said = named
    ? { tool_calls: [{ index: 0, id, type: 'function', function: named }] }
    : { content: DONE };
  return [chunk({ role: 'assistant', ...said }, null), chunk({}, call ? 'tool_calls' : 'stop')];
}

function responses(id: string, call?: Call): Event[] {
  const item = call
    ? {
        type: 'function_call',
        call_id: id,
        name: call.name,
        namespace: call.namespace,
        arguments: JSON.stringify(call.input),
      }
    : { type: 'message', role: 'assistant', id, content: [{ type: 'output_text', text: DONE }] };
  return [
    { type: 'response.created', response: { id } },
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response: { id } },
  ];
}

function generateContent(id: string, call?: Call): Event[] {
  const part = call ? { functionCall: { id, name: call.name, args: call.input } } : { text: DONE };
  return [{ candidates: [{ index: 0, content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] }];
}

/** Gemini's API has the model in its path. With none named, Gemini would first ask a model which to use. */
export const GEMINI_MODEL = 'gemini-2.5-pro';

/** The streamed reply of each API, by its path. */
export const PROTOCOLS = new Map([
  ['/v1/messages', anthropic],
  ['/v1/chat/completions', chatCompletions],
  ['/v1/responses', responses],
  [`/v1beta/models/${GEMINI_MODEL}:streamGenerateContent`, generateContent],
]);
