// What an agent counts on around it, and does not bring along: programs, keys and other people's skills.
import { slugFor, textOf } from '../../internal/text/index.ts';
import { isOneApp, offersOf } from '../../kit/role.ts';
import { setVariable } from '../../kit/running/write.ts';
import type { Writer } from '../../kit/writer.ts';
import type { Agent } from '../../model/agent.ts';
import { keysOfScript, keysOfText } from '../../model/needs/keys.ts';
import { skillsLoaded } from '../../model/needs/loaded-skills.ts';
import { programsOfScript, programsOfText } from '../../model/needs/programs.ts';
import { isScript, isTest } from '../../model/skills/file-kinds.ts';
import { headerValue } from '../../model/skills/skill-file.ts';
import type { Path } from '../../validators/index.ts';
import { textsOf } from './connections.ts';

/** Code that is there to be read or copied into a project, and not to be run. */
const SAMPLE = /(^|\/)(assets|examples?|references?|resources|samples?|templates?)\//i;

/** One coding tool has the same shell as the next. An app that starts no local server cannot be counted on to. */
const leavesItsShell = ({ target }: Writer): boolean => offersOf(target)?.servers === 'remote';

function askForPrograms(agent: Agent, out: Writer): void {
  const asked = new Set<string>();
  const isNew = (name: string): boolean => !asked.has(name) && !!asked.add(name);
  const ask = (path: Path, programs: readonly string[], keys: readonly string[]): void => {
    for (const subject of programs.filter(isNew))
      out.needStep(path, 'it runs a program that does not come with it', {
        kind: 'install',
        subject,
        text: `Install ${subject} where it runs commands, if it is not there.`,
      });
    for (const key of keys.filter(isNew))
      out.needStep(path, 'it takes a key from its environment', setVariable(key));
  };
  for (const { value, path } of textsOf(agent, out)) ask(path, programsOfText(value), keysOfText(value));
  for (const file of agent.skills.flatMap(({ files }) => files)) {
    const { name, isNeeded, content } = file.value;
    if (!isNeeded || !isScript(name, '') || isTest(name) || SAMPLE.test(name) || out.isKept(file)) continue;
    const text = textOf(content()) ?? '';
    ask(file.path, programsOfScript(name, text), keysOfScript(name, text));
  }
}

function askForSkills(agent: Agent, out: Writer): void {
  const known = new Set(
    agent.skills.flatMap((skill) =>
      [skill.id.value, skill.id.value.replace(/.*[/:]/, ''), headerValue(skill, 'name')].flatMap((name) =>
        typeof name === 'string' ? slugFor(name, 'skill') : [],
      ),
    ),
  );
  for (const { value, path } of textsOf(agent, out))
    for (const subject of skillsLoaded(value))
      if (!known.has(slugFor(subject, 'skill')))
        out.needStep(path, 'it loads a skill that is not part of it', {
          kind: 'add-skill',
          subject,
          text: `Give it the skill ${subject}.`,
        });
}

/** Within one app, all of it is where it was. */
export function askForSurroundings(agent: Agent, out: Writer): void {
  if (isOneApp(out.source, out.target)) return;
  if (leavesItsShell(out)) askForPrograms(agent, out);
  askForSkills(agent, out);
}
