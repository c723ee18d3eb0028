// The tools, agents and commands that a text calls by name, where the target has them in another form.
import { listWords, slugFor } from '../../internal/text/index.ts';
import { holdsKind, offersOf } from '../../kit/role.ts';
import type { Writer } from '../../kit/writer.ts';
import type { AgentSkill } from '../../model/agent.ts';
import { asksOtherModels, toolsNamed } from '../../model/needs/find.ts';
import type { Ability } from '../../model/needs/offers.ts';
import { inNote } from '../../model/text/note.ts';

/** What is not the lack of one tool. */
const LACKS: Partial<Record<Ability, string>> = {
  delegate: 'You have no subagents. Where one is asked for,',
  home: 'Your file tools do not reach the home folder, so',
};

const NO_OTHER_MODELS =
  'You cannot choose a model for such work. Say that it is all your own, and never pass it off as that of other models.';

export function toolLines(text: string, out: Writer): string[] {
  const { instead = {}, connections } = offersOf(out.target) ?? {};
  const lines = toolsNamed(text, Object.keys(instead) as Ability[]).map(
    ([ability, name]) => `${LACKS[ability] ?? `You have no ${inNote(name)} tool, so`} ${instead[ability]}.`,
  );
  if (instead.delegate && asksOtherModels(text)) lines.push(NO_OTHER_MODELS);
  const [word] = (!connections && offersOf(out.source)?.connections?.words.exec(text)) || [];
  if (word)
    lines.push(
      `Where it speaks of ${inNote(word)} or of that app's connections, use instead whatever tools you have for each outside app. Tell the user if one is missing.`,
    );
  return lines;
}

/** Makes a finder of the subagents and commands that a text names, and that are now skills. */
export function partLines(
  skills: readonly AgentSkill[],
  out: Writer,
): (text: string, self: AgentSkill | undefined) => string[] {
  const parts = skills.filter(
    ({ kind }) => (kind === 'subagent' || kind === 'command') && !holdsKind(out.target, kind),
  );
  const keyOf = ({ kind, id }: AgentSkill): string =>
    (kind === 'command' ? '/' : '') + id.value.replace(/.*[/:]/, '');
  const byKey = new Map(parts.map((part) => [keyOf(part), part]));
  return (text, self) => {
    if (byKey.size === 0) return [];
    const speaksOfAgents = /agent/i.test(text);
    const named = new Set<AgentSkill>();
    // A command may have its plugin's name before it, as in `/kit:review`.
    for (const [, slash = '', word = ''] of text.matchAll(
      /(?<![\w./-])(\/?)(?:[\w-]{1,80}:){0,3}([\w-]{1,80})(?![\w/-]|\.\w)/g,
    )) {
      const part = byKey.get(slash + word);
      if (part && part !== self && (slash || speaksOfAgents || word.includes('-'))) named.add(part);
    }
    const namesOf = (kind: AgentSkill['kind']): string =>
      listWords(
        [...named].flatMap((part) => (part.kind === kind ? inNote(slugFor(part.id.value, 'skill')) : [])),
      );
    const [agents, commands] = [namesOf('subagent'), namesOf('command')];
    return [
      ...(agents
        ? [`These agents are now skills: ${agents}. To launch one, read that skill and follow it yourself.`]
        : []),
      ...(commands
        ? [`These slash commands are now skills, which the user asks for by name: ${commands}.`]
        : []),
    ];
  };
}
