import { textOf } from '../../internal/text/index.ts';
import { type FormatFacts, isOneApp, offersOf } from '../../kit/role.ts';
import type { Writer } from '../../kit/writer.ts';
import type { Agent, AgentSkill } from '../../model/agent.ts';
import { climbsOut } from '../../model/needs/find.ts';
import { PLACEHOLDERS, type Placeholder } from '../../model/needs/offers.ts';
import { headerOf } from '../../model/skills/skill-file.ts';
import type { Text } from '../../model/sourced.ts';
import { inNote, withNote } from '../../model/text/note.ts';
import { partLines, toolLines } from './names.ts';
import { movedPaths, sharedPaths } from './paths.ts';
import { editorLines, ORDERS, partsByHome, placeholderLines } from './placeholders.ts';
import { preloadedBy, preloadLines } from './preloaded.ts';

const CLIMBING =
  'A path that starts with `../` led from another folder. Search the project for the rest of that path.';

/** An update writes its base twice, and knows a value in both runs by its identity. */
const renoted = /* @__PURE__ */ new WeakMap<Text, Text>();

/** Whatever is not a command counts as a skill, but a subagent's prompt is filled in only by an app that fills in all. */
function filledIn(format: FormatFacts, skill: AgentSkill | undefined): readonly Placeholder[] {
  const { fillsIn = {} } = offersOf(format) ?? {};
  if (fillsIn === true) return PLACEHOLDERS;
  return (skill && skill.kind !== 'subagent' && fillsIn[skill.kind ?? 'skill']) || [];
}

function withValue(field: Text, value: string): Text {
  if (value === field.value) return field;
  if (renoted.get(field)?.value !== value) renoted.set(field, { ...field, value });
  return renoted.get(field) ?? field;
}

/**
 * Respells in each text what the target has a spelling for, and adds a note on the rest. A text that stays in its app
 * keeps the note that it had. `forAgent` are further lines for the instructions.
 */
export function withNotes(agent: Agent, out: Writer, forAgent: readonly string[]): Agent {
  const isMoving = !isOneApp(out.source, out.target);
  const [paths, parts, homes] = [
    movedPaths(agent, out),
    partLines(agent.skills, out),
    partsByHome(agent.skills),
  ];

  const shared = sharedPaths(agent, out);
  const respell = (text: string): string => shared.respell(paths.respell(text));

  const olds = new Map(out.base?.agent.skills.map((skill) => [skill.baseId, skill]));

  /** What lay idle in the source must not come alive. It counts where the source's app filled it in, or a note said so. */
  function placeholders(body: Text, skill: AgentSkill | undefined): string[] {
    const { source, target } = out;
    const { note } = skill ?? agent;
    const filled = target.container === 'text' ? [] : filledIn(target, skill);
    const lacking = PLACEHOLDERS.filter((kind) => !filled.includes(kind));
    const live = (source.container === 'text' ? isMoving : skill) ? filledIn(source, skill) : [];
    const wasNoted = note !== undefined && isMoving;
    return lacking.flatMap((kind) => {
      const lines = live.includes(kind) || wasNoted ? placeholderLines(kind, body, skill, homes, out) : [];
      return live.includes(kind)
        ? lines
        : lines.filter((line) => !ORDERS.includes(line) || note?.includes(line));
    });
  }

  function linesFor(field: Text, text: string, skill: AgentSkill | undefined): string[] {
    const body = skill ? headerOf(field).body : text;
    const files =
      skill?.files.flatMap(({ value }) => (value.isNeeded && textOf(value.content())) || []) ?? [];
    return [
      ...preloadLines(preloadedBy(agent, skill, out)),
      ...placeholders({ ...field, value: body }, skill),
      ...[text, ...files].flatMap(paths.explain),
      ...(skill ? [] : [text, ...agent.rules.map((rule) => rule.text.value)].flatMap(shared.explain)),
      ...(isMoving && !skill && out.source.container === 'text' && climbsOut(body) ? [CLIMBING] : []),
      ...parts(body, skill),
      ...(isMoving ? toolLines(body, out) : []),
      ...(isMoving && skill && (skill.note || offersOf(out.source)?.hasEditor) ? editorLines(body) : []),
    ];
  }

  /** What a coding tool's own text already had with no note is that tool's spelling, and needs none. */
  function linesOfBase(skill: AgentSkill | undefined): string[] {
    const { target } = out;
    const old = skill?.baseId === undefined ? undefined : olds.get(skill.baseId);
    const isNative = target.role.kind === 'runnable' && target.role.translatesParts && !old?.note;
    return isNative && old?.text ? linesFor(old.text, old.text.value, old) : [];
  }

  function adapt(field: Text, skill?: AgentSkill, more: readonly string[] = []): Text {
    // A base may have a note, and no instructions above it.
    const isKept = field.value === '' ? out.base !== undefined : out.isKept(field);
    const text = isKept ? field.value : respell(field.value);
    const had = isKept || !isMoving ? ((skill ?? agent).note ?? []) : [];
    const fresh = isKept ? [] : linesFor(field, text, skill);
    const settled = fresh.length > 0 ? linesOfBase(skill) : [];
    const lines = [...new Set([...had, ...fresh.filter((line) => !settled.includes(line)), ...more])];
    const say = (message: string): void =>
      out.note({ kind: 'changed', impact: 'none', path: field.path, message });
    if (text !== field.value) say("the paths in it follow the skills' files to their new folder");
    if (lines.length > had.length && !field.derived)
      say('a note tells the model what its text means in this app');
    return withValue(field, withNote(text, lines));
  }

  const { instructions = { value: '', path: [], derived: true } } = agent;
  // A part that is not written cannot get a note, so the instructions speak for it.
  const forOthers = agent.skills.flatMap((skill) =>
    (skill.isThere && skill.text ? linesFor(skill.text, skill.text.value, skill) : []).map(
      (line) => `In ${inNote(skill.id.value)}: ${line}`,
    ),
  );
  const noted = adapt(
    instructions,
    undefined,
    agent.skills.length > 0 || agent.instructions ? [...forAgent, ...forOthers] : [],
  );
  return {
    ...agent,
    instructions: noted.value ? noted : agent.instructions,
    skills: agent.skills.map((skill) => {
      const text = skill.text && !skill.isThere ? adapt(skill.text, skill) : skill.text;
      return text === skill.text ? skill : { ...skill, text };
    }),
    rules: agent.rules.map((rule) =>
      out.isKept(rule.text) ? rule : { ...rule, text: withValue(rule.text, respell(rule.text.value)) },
    ),
  };
}
