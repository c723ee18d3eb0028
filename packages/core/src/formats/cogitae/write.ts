import type { Job } from '../../convert/job.ts';
import type { Draft } from '../../internal/values/index.ts';
import type { Agent } from '../../model/agent.ts';
import { type CogitaeAgent, cogitaeLimits } from '../../validators/index.ts';
import { writeName, writeSummary } from '../shared/identity.ts';
import { keptToolLists, type ToolLists, writeToolLists } from '../shared/permissions.ts';
import { writePrompt } from '../shared/prompt.ts';
import { isModelAlias } from '../subagent/fields.ts';
import { writeTrigger } from './trigger.ts';

const EMPTY_LIST = '. Cogitae does not document what [] means, so check that it grants nothing';

export function writeCogitae(agent: Agent, job: Job): Draft<CogitaeAgent> {
  const { model } = agent;
  const description = writeSummary(agent, job, ['description']);
  const { trigger, sections } = writeTrigger(agent, job);
  return {
    format: cogitaeLimits.format.values[0],
    version: cogitaeLimits.version.values[0],
    name: writeName(agent, job, ['name']),
    description,
    author: job.carry(agent.author, ['author']),
    homepage: job.carry(agent.homepage, ['homepage']),
    model:
      model && isModelAlias(model.value) && !job.isKept(model)
        ? job.drop(model, 'Cogitae takes a model id, and is not known to read aliases such as this')
        : job.carry(model, ['model']),
    trigger,
    actionPolicy: agent.readOnly
      ? job.change(agent.readOnly, ['actionPolicy'], 'notifyOnly', 'became the action policy "notifyOnly"')
      : job.derive(['actionPolicy'], 'askFirst', 'set to "askFirst", since the agent runs unattended'),
    ...(keptToolLists(agent, job) ?? writeTools(agent, job)),
    prompt: writePrompt(agent, job, ['prompt'], sections),
  };
}

/** Without a list the agent would have every tool while nobody watches, so that is never the default. */
function writeTools(agent: Agent, job: Job): ToolLists {
  const { allTools, dropRestrictions } = job.context.options;
  const restrictions = [agent.tools, agent.deniedTools].filter((list) => list !== undefined);
  if (allTools && (dropRestrictions || restrictions.length === 0)) {
    for (const list of restrictions) job.drop(list, 'the agent may now use every tool, as was asked');
    return {};
  }
  if (restrictions.length > 0) return writeToolLists(agent, job, EMPTY_LIST);
  const message = `left empty, since the agent runs unattended and tool names differ between apps${EMPTY_LIST}`;
  return { tools: job.derive(['tools'], [], message) };
}
