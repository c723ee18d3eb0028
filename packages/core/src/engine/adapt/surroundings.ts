// What an agent counts on around it, and does not bring along: programs, packages, accounts, keys and other people's skills and agents.
import { slugFor, textOf } from '../../internal/text/index.ts';
import { isOneApp, offersOf } from '../../kit/role.ts';
import { setVariable } from '../../kit/running/write.ts';
import type { Writer } from '../../kit/writer.ts';
import type { Agent, CompanionFile } from '../../model/agent.ts';
import { agentsCalled } from '../../model/needs/called-agents.ts';
import { namesProjectFiles } from '../../model/needs/find.ts';
import { keysOfScript, keysOfText } from '../../model/needs/keys.ts';
import { skillsLoaded } from '../../model/needs/loaded-skills.ts';
import { type Package, packagesOf } from '../../model/needs/packages.ts';
import { accountsOfText, programsOfScript, programsOfText } from '../../model/needs/programs.ts';
import { signInsOf } from '../../model/needs/sign-ins.ts';
import { isScript, isTest } from '../../model/skills/file-kinds.ts';
import { headerValue } from '../../model/skills/skill-file.ts';
import type { Path, Step } from '../../validators/index.ts';
import { textsOf } from './connections.ts';
import { preloadedBy } from './preloaded.ts';

/** Code that is there to be read or copied into a project, and not to be run. */
const SAMPLE = /(^|\/)(assets|examples?|references?|resources|samples?|templates?)\//i;

/** One coding tool has the same shell as the next. An app that starts no local server cannot be counted on to. */
const leavesItsShell = ({ target }: Writer): boolean => offersOf(target)?.servers === 'remote';

/** No text names a skill's own `package.json`, and its scripts need what it lists. */
const isUsed = ({ name, isNeeded, isShared }: CompanionFile): boolean =>
  (isNeeded || (name === 'package.json' && !isShared)) && !isTest(name) && !SAMPLE.test(name);

const install = (subject: string, what = subject): Step => ({
  kind: 'install',
  subject,
  text: `Install ${what} where it runs commands, if it is not there.`,
});

const signIn = (subject: string): Step => ({
  kind: 'sign-in',
  subject,
  text: `Sign in to ${subject} where it runs commands.`,
});

const installPackage = ({ language, name }: Package): Step =>
  install(`${language.toLowerCase()}:${name}`, `the ${language} package ${name}`);

/** The names by which a script may import the agent's own code: each file's, and each folder's. */
const ownModules = ({ skills }: Agent): Set<string> =>
  new Set(
    skills.flatMap(({ files }) =>
      files.flatMap(({ value: { name, homes = [] } }) => (homes[0] ?? name).replace(/\.\w+$/, '').split('/')),
    ),
  );

function askForPrograms(agent: Agent, out: Writer): void {
  const asked = new Set<string>();
  const ask = (path: Path, cause: string, steps: readonly Step[]): void => {
    for (const step of steps)
      if (!asked.has(step.text) && asked.add(step.text)) out.needStep(path, cause, step);
  };
  const askToRun = (path: Path, programs: string[], accounts: string[], keys: string[]): void => {
    const all = [...programs, ...accounts].map((name) => install(name));
    ask(path, 'it runs a program that does not come with it', all);
    ask(path, "it runs a program that acts on someone's account", accounts.map(signIn));
    ask(path, 'it takes a key from its environment', keys.map(setVariable));
  };
  for (const { value, path } of textsOf(agent, out))
    askToRun(path, programsOfText(value), accountsOfText(value), keysOfText(value));
  const modules = ownModules(agent);
  for (const { files } of agent.skills) {
    const used = files.filter(({ value }) => isUsed(value));
    const hasScripts = used.some(({ value }) => isScript(value.name, ''));
    for (const { path, value } of hasScripts ? used.filter((file) => !out.isKept(file)) : []) {
      const [name, text] = [value.name, textOf(value.content()) ?? ''];
      if (isScript(name, ''))
        askToRun(path, programsOfScript(name, text), signInsOf(text), keysOfScript(name, text));
      const packages = packagesOf(name, text, (module) => modules.has(module));
      ask(path, 'it needs a package that does not come with it', packages.map(installPackage));
    }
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
  const holders = new Map(agent.skills.map((skill) => [skill.text, skill]));
  for (const text of textsOf(agent, out)) {
    const ask = (subject: string, cause: string, noun: string): void => {
      if (!known.has(slugFor(subject, 'skill')))
        out.needStep(text.path, `${cause} that is not part of it`, {
          kind: 'add-skill',
          subject,
          text: `Give it the ${noun} ${subject}.`,
        });
    };
    for (const name of [...skillsLoaded(text.value), ...preloadedBy(agent, holders.get(text), out)])
      ask(name, 'it loads a skill', 'skill');
    for (const name of agentsCalled(text.value))
      if (name !== agent.name?.value) ask(name, 'it calls an agent', 'agent');
  }
}

export const IN_PROJECT: Step = {
  kind: 'place',
  subject: 'project',
  text: 'Put it into the project that it came from, whose files it names.',
};

/** An agent's file comes alone, so the documents that it names are still in its project. */
function askForProject({ instructions }: Agent, out: Writer): void {
  if (out.source.container !== 'text' || !instructions || out.isKept(instructions)) return;
  if (namesProjectFiles(instructions.value))
    out.needStep(instructions.path, 'it names documents that lie outside its file', IN_PROJECT);
}

/** Within one app, all of it is where it was. */
export function askForSurroundings(agent: Agent, out: Writer): void {
  if (isOneApp(out.source, out.target)) return;
  if (leavesItsShell(out)) askForPrograms(agent, out);
  askForSkills(agent, out);
  askForProject(agent, out);
}
