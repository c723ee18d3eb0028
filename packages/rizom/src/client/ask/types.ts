import type { ReadOptions } from '../options.ts';
import type { FoundCard } from '../read.ts';

/** How a task ended, or why it waits for you. These are A2A's own words. */
export type AnswerState =
  'completed' | 'input-required' | 'auth-required' | 'failed' | 'rejected' | 'canceled';

/** A part of an answer that is not text. A file has a `url`, which is neither fetched nor checked, or `base64`. */
export type Attachment =
  | { readonly kind: 'data'; readonly data: unknown }
  | {
      readonly kind: 'file';
      readonly name?: string;
      readonly mediaType?: string;
      readonly url?: string;
      readonly base64?: string;
    };

/** What a brain said. All of it is someone else's text, so escape it wherever you show it. */
export interface Answer {
  readonly state: AnswerState;
  /** The task's results, then the brain's last message: its answer, its question, or why it failed. */
  readonly text: string;
  readonly attachments: readonly Attachment[];
  /** Pass it to `ask` to go on with this conversation. */
  readonly contextId: string | undefined;
  /** After `input-required`, pass it to `ask` too. A brain that answers at once may start no task. */
  readonly taskId: string | undefined;
  /** The card of the brain that was asked. */
  readonly brain: FoundCard;
}

export interface PartialAnswer {
  /** The task's results so far. A brain may replace them, and not only add to them. */
  readonly text: string;
  /** What the brain says that it is doing, if anything. */
  readonly note: string;
}

export interface AskOptions extends ReadOptions {
  /** An earlier answer's, to go on with its conversation. */
  contextId?: string | undefined;
  /** That of an answer that was `input-required`, to reply to it. */
  taskId?: string | undefined;
  /** Milliseconds from the message to the end of the answer. Default: 120 000. */
  maxWait?: number | undefined;
  /** Called with each event or poll while the brain works. */
  onProgress?: ((answer: PartialAnswer) => void) | undefined;
}
