import type { Issue } from '@agentfmt/core';
import { countOf } from '@agentfmt/core/internal/text';
import type { Sources } from '../shared/sources.ts';
import { printJson, safe, tell } from '../shared/terminal.ts';
import { publishAdvice } from './advice.ts';
import type { Candidate } from './candidates.ts';
import type { PublishFlags } from './flags.ts';
import { failure, type Outcome } from './outcome.ts';

interface Result {
  readonly input: string;
  readonly ok: boolean;
  readonly status?: string;
  readonly issues?: readonly Issue<string>[];
}

/** What became of each input of one `publish`. People are told as it happens, so a run that is cut short loses no link. */
export class PublishRun {
  readonly #results = new Map<string, Result>();
  readonly #found: Sources;
  readonly #flags: PublishFlags;

  constructor(found: Sources, flags: PublishFlags) {
    this.#found = found;
    this.#flags = flags;
  }

  succeed(input: string, { show, ...result }: Outcome & { status?: string; differences?: unknown }): void {
    this.#results.set(input, { input, ok: true, ...result });
    if (!this.#flags.json) show();
  }

  fail({ label, agent }: Pick<Candidate, 'label'> & Partial<Candidate>, error: unknown): void {
    const advice = agent ? publishAdvice(error, agent) : [];
    this.#results.set(label, failure(label, error, this.#flags, { advice, isBatch: this.#found.isBatch }));
  }

  /** One fault that ends the run for all of these, told once. */
  stop(rest: readonly Candidate[], error: unknown): void {
    for (const [index, { label }] of rest.entries())
      this.#results.set(label, failure(label, error, { json: this.#flags.json || index > 0 }));
  }

  finish(): void {
    const { sources, elsewhere, isBatch } = this.#found;
    const results = sources.flatMap(({ label }) => this.#results.get(label) ?? []);
    if (this.#flags.json) printJson({ results, ...(elsewhere.length > 0 && { elsewhere }) });
    else if (isBatch) this.#summarise(results);
  }

  #summarise(results: readonly Result[]): void {
    const { elsewhere } = this.#found;
    const counts = new Map<string, number>();
    for (const { ok, status } of results) {
      const word = ok ? (status ?? 'checked') : 'not sent';
      counts.set(word, (counts.get(word) ?? 0) + 1);
    }
    if (elsewhere.length > 0)
      tell(safe(`Left out ${countOf(elsewhere.length, 'agent')} whose files are not in the marketplace.`));
    tell(
      `${countOf(results.length, 'agent')}: ${[...counts].map(([word, count]) => `${count} ${word}`).join(', ')}.`,
    );
    if (this.#flags.dryRun) tell('This was a dry run, so nothing was sent. --json gives the documents.');
    else if (counts.has('not sent'))
      tell('It is safe to run this again: what is published is not sent twice.');
  }
}
