import { holds } from '../../kit/role.ts';
import type { Writer } from '../../kit/writer.ts';
import type { Agent } from '../../model/agent.ts';
import { withoutLoaded } from './beside.ts';
import { noteBlindEdits } from './blind-edits.ts';
import { publicPart } from './card.ts';
import { withConnections } from './connections.ts';
import { withMaps } from './maps.ts';
import { withNotes } from './notes.ts';
import { withManualCommands, withPlacedFiles } from './part-files.ts';
import { withPluginCodeMoved } from './plugin-code.ts';
import { noteProjectTools } from './project-tools.ts';
import { withRulesAsSections } from './rules.ts';
import { withoutHooks, withoutServers } from './running.ts';
import { askForSurroundings } from './surroundings.ts';
import { askForTools } from './tool-grants.ts';
import { withoutUnnamedFiles } from './unnamed-files.ts';

type Pass = (agent: Agent, out: Writer) => Agent;

/** What the agent needs and the target's app does not offer is respelt, explained, or left to a person. */
function withNeedsMet(given: Agent, out: Writer): Agent {
  askForTools(given, out);
  noteBlindEdits(given, out);
  noteProjectTools(given, out);
  const { agent, lines } = withConnections(given, out);
  askForSurroundings(given, out);
  return withNotes(agent, out, lines);
}

/** The agent as the target can hold it. Each pass makes up for one lack, and reports what it did. */
export function adapt(agent: Agent, out: Writer): Agent {
  const { target } = out;
  const isCard = target.role.kind === 'card';
  const passes: (Pass | false)[] = [
    withoutLoaded,
    withMaps,
    !holds(target, 'hooks') && withoutHooks,
    isCard ? publicPart : withoutUnnamedFiles,
    target.role.kind === 'runnable' && target.role.hasManualCommands === true && withManualCommands,
    withPlacedFiles,
    withPluginCodeMoved,
    isCard ? withoutServers : withNeedsMet,
    !holds(target, 'rules') && withRulesAsSections,
  ];
  return passes.reduce((adapted, pass) => (pass ? pass(adapted, out) : adapted), agent);
}
