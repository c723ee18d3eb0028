// An app that reaches the libraries which the packages depend on. It is given the packages, however they were loaded.
const DID = `did:plc:${'a'.repeat(24)}`;

async function thrown(action) {
  try {
    await action();
  } catch (error) {
    return error;
  }
}

async function anywhere({ core, houston, testing, rizom, cogitae }) {
  const agent = houston.houstonAgent('Café').description('Notes.').instructions('Write.').build();
  const zipped = core.convert(agent, { to: 'houston-package' }).output;
  const project = { 'CLAUDE.md': 'Hi', '.claude/skills/a/SKILL.md': '---\ndescription: A\n---\nDo it.' };

  const { fetch } = new testing.StandInStore();
  const store = new houston.HoustonClient({ baseUrl: 'https://store.test', fetch, token: 'owner' });
  const { agentId } = await store.claim((await store.upload(agent)).claimUrl);

  const service = [
    { id: '#atproto_pds', type: 'AtprotoPersonalDataServer', serviceEndpoint: 'https://pds.test' },
  ];
  const client = new rizom.RizomClient({
    plcUrl: 'https://plc.test',
    fetch: async (url) =>
      String(url).startsWith('https://plc.test')
        ? Response.json({ '@context': ['https://www.w3.org/ns/did/v1'], id: DID, service })
        : Response.json({ error: 'SlowDown' }, { status: 403 }),
  });

  const mistakes = [
    () => houston.AgentIR.parse(1),
    () => cogitae.parseSchedule('soon'),
    () => core.parseJson('{'),
  ];
  return {
    slug: agent.identity.slug,
    unzipped: core.convert(zipped, { to: 'houston' }).output.instructions,
    skills: core.convert(project, { to: 'houston', name: 'Notes' }).output.skills.map(({ slug }) => slug),
    uploaded: typeof agentId,
    pdsAnswer: (await thrown(() => client.getCard(DID))).code,
    nextRun: cogitae.nextRuns('ct:0 9 1 1 *', { after: new Date(0), timeZone: 'UTC', count: 1 })[0].toJSON(),
    matches: cogitae.matchesTrigger(
      { source: 'fileSystem', filter: { pathPatterns: ['/a/*.md'] } },
      { source: 'fileSystem', path: '/a/b.md' },
    ),
    areValidationErrors: await Promise.all(
      mistakes.map(async (action) => (await thrown(action)) instanceof rizom.ValidationError),
    ),
  };
}

/** Publishes twice. The second time finds the listing in the note that the first left beside the source. */
async function publishTwice({ houston, testing, publishing }) {
  const { mkdtempSync, rmSync } = process.getBuiltinModule('node:fs');
  const { fetch } = new testing.StandInStore();
  const client = new houston.HoustonClient({ baseUrl: 'https://store.test', fetch, token: 'owner' });
  const agent = houston.houstonAgent('Notes').description('Notes.').instructions('Write.').build();
  const path = mkdtempSync('source-');
  const publish = async () => {
    const [plan] = await publishing.planPublish(client, [{ agent, path }]);
    return (await publishing.applyPublish(client, plan)).status;
  };
  const statuses = [await publish(), await publish()];
  rmSync(path, { recursive: true });
  return statuses;
}

/** On Node, Rizom's client has a transport of its own, which refuses local addresses until they are allowed. */
async function onNode(packages) {
  const { testing, rizom } = packages;
  const store = new testing.StandInStore();
  store.failNext(Response.json({}, { status: 403 }));
  const server = await store.listen();
  const failure = (allowLocal) =>
    thrown(() => new rizom.RizomClient({ plcUrl: server.url, allowLocal }).getCard(DID));
  const [allowed, blocked] = [await failure(true), await failure(false)];
  await server.close();
  return {
    ...(await anywhere(packages)),
    localStatus: allowed.status,
    isBlocked: blocked instanceof rizom.BlockedAddressError,
    published: await publishTwice(packages),
  };
}

module.exports = { anywhere, onNode };
