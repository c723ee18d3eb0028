import { Builder, type Changes, type DeepPartial, startDraft } from '@agentfmt/core/internal/builder';
import { cogitaeSpec } from '@agentfmt/core/internal/cogitae';
import { issueAt } from '@agentfmt/core/internal/issues';
import { formatSchedule, type Schedule } from '@agentfmt/core/internal/schedule';
import type {
  ActionPolicy,
  CogitaeAgent,
  ModelParameters,
  ModelSelection,
  ParseResult,
  RunLimits,
  SpecCode,
  Trigger,
  TriggerFilter,
  TriggerSource,
} from '@agentfmt/core/validators';
import { type DayName, dayNumbers } from './active-hours.ts';

/** An agent in the making: any field, at any depth, may be unset. */
export interface CogitaeDraft extends Omit<DeepPartial<CogitaeAgent>, 'tools'> {
  /** `null` until they are chosen. Absent, it grants every tool in a draft that has a `format`, as in a file. */
  tools?: string[] | null | undefined;
}

type RequiredField = 'prompt' | 'trigger' | 'tools';
type Triggered<Missing extends RequiredField> = CogitaeBuilder<Exclude<Missing, 'trigger'>>;
type Filter<Key extends keyof TriggerFilter> = Pick<TriggerFilter, Key>;

export interface ActiveHoursInput {
  readonly startHour: number;
  readonly endHour: number;
  /** Default: every day. */
  readonly days?: readonly DayName[];
}

/** An absent list grants every tool, so a draft needs another value for "not chosen". No valid file holds this one. */
const NOT_CHOSEN = null;

/** Each method returns a new builder. `undefined` unsets an optional field. An agent has one trigger: the last set. */
export class CogitaeBuilder<Missing extends RequiredField = never> extends Builder<
  CogitaeAgent,
  Missing,
  SpecCode,
  CogitaeDraft
> {
  name(name: string): this {
    return this.set({ name });
  }

  description(description: string | undefined): this {
    return this.set({ description });
  }

  author(author: string | undefined): this {
    return this.set({ author });
  }

  homepage(homepage: string | undefined): this {
    return this.set({ homepage });
  }

  prompt(prompt: string): CogitaeBuilder<Exclude<Missing, 'prompt'>> {
    return this.set({ prompt });
  }

  /** The only tools that the agent may use. */
  tools(tools: readonly string[]): CogitaeBuilder<Exclude<Missing, 'tools'>> {
    return this.set({ tools: (tools as string[] | undefined) ?? NOT_CHOSEN });
  }

  /** Lets the agent use every tool, unattended. The file then has no `tools` list. */
  allTools(): CogitaeBuilder<Exclude<Missing, 'tools'>> {
    return this.set({ tools: undefined });
  }

  disallowedTools(tools: readonly string[] | undefined): this {
    return this.set({ disallowedTools: tools as string[] | undefined });
  }

  /** Cogitae's default is `askFirst`. */
  actionPolicy(actionPolicy: ActionPolicy | undefined): this {
    return this.set({ actionPolicy });
  }

  /** Any trigger, as it is. The `on` methods offer each source the filters that suit it. */
  trigger(trigger: Trigger): Triggered<Missing> {
    return this.set({ trigger });
  }

  /** Takes a schedule as people type it, and writes it as Cogitae does. Throws a `ValidationError` if it cannot. */
  onTimer(schedule: Schedule | string): Triggered<Missing> {
    return this.on('timer', { customConditions: { schedule: formatSchedule(schedule) } });
  }

  onFileSystem(filter?: Filter<'pathPatterns'>): Triggered<Missing> {
    return this.on('fileSystem', filter);
  }

  onClipboard(filter?: Filter<'contentTypes'>): Triggered<Missing> {
    return this.on('clipboard', filter);
  }

  onCalendar(filter?: Filter<'calendarIds'>): Triggered<Missing> {
    return this.on('calendar', filter);
  }

  onNetwork(filter?: Filter<'networkInterfaces'>): Triggered<Missing> {
    return this.on('network', filter);
  }

  onAppLifecycle(filter?: Filter<'appBundleIds'>): Triggered<Missing> {
    return this.on('appLifecycle', filter);
  }

  onWorkspace(filter?: Filter<'appBundleIds' | 'pathPatterns'>): Triggered<Missing> {
    return this.on('workspace', filter);
  }

  onAgentLifecycle(filter?: Filter<'agentRoles' | 'agentTransitions'>): Triggered<Missing> {
    return this.on('agentLifecycle', filter);
  }

  onCustom(filter?: Filter<'customConditions'>): Triggered<Missing> {
    return this.on('custom', filter);
  }

  activeHours(hours: ActiveHoursInput | undefined): this {
    if (!hours) return this.set({ activeHours: undefined });
    const { days = [], ...range } = hours;
    return this.setIn('activeHours', { daysOfWeek: dayNumbers(days), ...range });
  }

  /** Pins a model by its id. Without one, Cogitae chooses. */
  model(model: string | undefined): this {
    return this.set({ model });
  }

  /** Sets the fields given, and keeps the others. So do `parameters` and `limits`. */
  modelSelection(selection: Changes<ModelSelection> | undefined): this {
    return selection ? this.setIn('modelSelection', selection) : this.set({ modelSelection: undefined });
  }

  parameters(parameters: Changes<ModelParameters> | undefined): this {
    return parameters ? this.setIn('parameters', parameters) : this.set({ parameters: undefined });
  }

  limits(limits: Changes<RunLimits> | undefined): this {
    return limits ? this.setIn('limits', limits) : this.set({ limits: undefined });
  }

  /** The folders that the agent needs. `~/` is the home folder. */
  workspaces(folders: readonly string[] | undefined): this {
    return this.set({ workspaces: folders as string[] | undefined });
  }

  private on(source: TriggerSource, filter: TriggerFilter | undefined): Triggered<Missing> {
    return this.trigger(filter ? { source, filter } : { source });
  }

  protected finish(draft: CogitaeDraft): ParseResult<CogitaeAgent> {
    if (draft.tools !== NOT_CHOSEN) return cogitaeSpec.safeParse(draft);
    const rest = cogitaeSpec.safeParse({ ...draft, tools: [] });
    const unchosen = issueAt(
      'required',
      ['tools'],
      'list them with tools(), or grant every tool with allTools()',
    );
    return { success: false, issues: [...(rest.success ? [] : rest.issues), unchosen] };
  }
}

// The fields are spelt out here, as the compiler's message would show an alias by its name.
/**
 * Starts an agent. `build()` compiles once it has a prompt, a trigger, and `tools()` or `allTools()`.
 *
 * @throws ValidationError from `build()`, where the result fails the spec or has a lint error.
 *
 * @example
 * ```ts
 * import { cogitaeAgent } from '@agentfmt/cogitae';
 *
 * const agent = cogitaeAgent('Digest').prompt('Sum up the day.').onTimer('weekdays at 5pm').tools([]).build();
 * console.log(agent.trigger);
 * ```
 */
export function cogitaeAgent(name: string): CogitaeBuilder<'prompt' | 'trigger' | 'tools'>;
/** Starts from a copy of an agent, unknown fields included, or of a draft that need not be valid yet, as from `convertToDraft`. */
export function cogitaeAgent(agent: CogitaeAgent | CogitaeDraft): CogitaeBuilder;
export function cogitaeAgent(start: string | CogitaeDraft): CogitaeBuilder<RequiredField> {
  const draft: CogitaeDraft = typeof start === 'string' ? { name: start } : start;
  return new CogitaeBuilder(
    // Unset fields hold their place, so that a saved file has the usual order.
    startDraft<CogitaeDraft>(draft, cogitaeSpec.is, {
      format: 'cogitae-agent',
      version: 1,
      name: undefined,
      description: undefined,
      prompt: undefined,
      // Values from a form that has no field for tools must not grant them all.
      tools: draft?.format === 'cogitae-agent' ? undefined : NOT_CHOSEN,
    }),
  );
}
