import { MalformedReplyError } from '@agentfmt/core/internal/http';
import type { BrainEvent, Content } from './events.ts';
import type { Answer, AnswerState, PartialAnswer } from './types.ts';

type Sized = Content & { readonly bytes: number };

const NOTHING: Sized = { text: '', attachments: [], bytes: 0 };

function extend(start: Sized, { text, attachments }: Content): Sized {
  const added = text + attachments.map((attachment) => JSON.stringify(attachment)).join('');
  return {
    text: start.text + text,
    attachments: attachments.length > 0 ? [...start.attachments, ...attachments] : start.attachments,
    bytes: start.bytes + new TextEncoder().encode(added).length,
  };
}

const paragraphs = (contents: readonly Content[]): string =>
  contents.flatMap(({ text }) => text || []).join('\n\n');

/** What a brain has said so far, put together from its events. */
export class Transcript {
  taskId: string | undefined;
  /** Absent while the brain works. */
  state: AnswerState | undefined;
  #contextId: string | undefined;
  #message = NOTHING;
  #resultBytes = 0;
  readonly #results = new Map<string, Sized>();
  readonly #name: string;
  readonly #maxBytes: number;

  constructor(name: string, maxBytes: number) {
    this.#name = name;
    this.#maxBytes = maxBytes;
  }

  get isWaiting(): boolean {
    return this.state === 'input-required' || this.state === 'auth-required';
  }

  add({ taskId, contextId, status, results, isWhole }: BrainEvent): void {
    this.taskId ||= taskId || undefined;
    this.#contextId ||= contextId || undefined;
    if (isWhole) {
      this.#results.clear();
      this.#resultBytes = 0;
    }
    for (const result of results) {
      const before = this.#results.get(result.id) ?? NOTHING;
      const after = extend(result.isMore ? before : NOTHING, result);
      this.#results.set(result.id, after);
      this.#resultBytes += after.bytes - before.bytes;
    }
    if (status) {
      this.state = status.state;
      this.#message = extend(NOTHING, status.message);
    }
    if (this.#resultBytes + this.#message.bytes > this.#maxBytes) {
      const message = `${this.#name} answered with more than ${this.#maxBytes} bytes`;
      throw new MalformedReplyError(message, { outcomeUnknown: true });
    }
  }

  partial(): PartialAnswer {
    return { text: paragraphs([...this.#results.values()]), note: this.#message.text };
  }

  whole(): Omit<Answer, 'state' | 'brain'> {
    const results = [...this.#results.values()];
    // Some agents give their answer both as a result and as their last message.
    const isRepeat = this.#message.text === paragraphs(results);
    return {
      text: paragraphs(isRepeat ? results : [...results, this.#message]),
      attachments: [...results, this.#message].flatMap(({ attachments }) => attachments),
      contextId: this.#contextId,
      taskId: this.taskId,
    };
  }
}
