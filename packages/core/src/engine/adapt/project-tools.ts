// A project may define tools in code, which only its own app runs. One agent's file comes without them.
import { listWords } from '../../internal/text/index.ts';
import { isOneApp, offersOf } from '../../kit/role.ts';
import type { Writer } from '../../kit/writer.ts';
import type { Agent } from '../../model/agent.ts';
import { SCRIPT } from '../../model/skills/file-kinds.ts';

/** A word that is meant as a name: in backquotes, before its arguments or "tool", or with an underscore. */
const NAME =
  /(?<=`)[\w-]{1,80}(?=`)|(?<![\w-])(?:[\w-]{1,80}(?=\(|\*{0,2} tool\b)|[a-z\d-]{1,40}_[\w-]{1,40})/gi;

export function noteProjectTools({ instructions }: Agent, out: Writer): void {
  const { project, source, target } = out;
  if (!project || !instructions || isOneApp(source, target) || out.isKept(instructions)) return;
  const stems = (offersOf(source)?.toolsAt ?? [])
    .flatMap((folder) => project.list(folder))
    .flatMap(({ name }) => (SCRIPT.test(name) ? name.replace(SCRIPT, '') : []));
  const called = [...new Set(stems.length > 0 ? instructions.value.match(NAME) : [])].filter((name) =>
    stems.some((stem) => name === stem || name.startsWith(`${stem}_`)),
  );
  if (called.length === 0) return;
  const message = `it calls ${listWords(called)}, which its project defines in code that ${target.label} cannot run`;
  out.note({ kind: 'changed', impact: 'breaks', path: instructions.path, message });
}
