// Reaches the libraries that the packages depend on. It is given the packages, however they were loaded.
export async function exercise({ core, houston, rizom, rizomNode, cogitae, http }) {
  const thrown = async (action) => {
    try {
      await action();
    } catch (error) {
      return error;
    }
  };
  const agent = houston
    .houstonAgent('Заметки')
    .description('Notes.')
    .instructions('Write.')
    .category('other')
    .creator('Docs team')
    .build();
  const zipped = core.convert(agent, { to: 'houston-package' }).output;

  const requests = [];
  const server = http.createServer((request, response) => {
    requests.push(decodeURIComponent(request.url));
    response.writeHead(404).end();
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const plcUrl = `http://127.0.0.1:${server.address().port}`;
  await thrown(() =>
    new rizom.RizomClient({ plcUrl, allowLocal: true }).getCard(`did:plc:${'a'.repeat(24)}`),
  );
  const blocked = await thrown(() => rizomNode.createSafeFetch()(plcUrl));
  server.close();
  server.closeAllConnections();

  const errors = [
    () => houston.AgentIR.parse(1),
    () => cogitae.parseSchedule('soon'),
    () => core.parseJson('{'),
  ];
  return {
    slug: agent.identity.slug,
    unzipped: core.convert(zipped, { to: 'houston' }).output.instructions,
    skill: houston.readSkill('---\nname: notes\ndescription: Notes.\n---\nWrite.').name,
    nextRun: cogitae.nextRuns('ct:0 9 1 1 *', { after: new Date(0), timeZone: 'UTC', count: 1 }),
    matches: cogitae.matchesTrigger(
      { source: 'fileSystem', filter: { pathPatterns: ['/a/*.md'] } },
      { source: 'fileSystem', path: '/a/b.md' },
    ),
    requests,
    oneValidationError: await Promise.all(
      errors.map(async (action) => (await thrown(action)) instanceof rizom.ValidationError),
    ),
    oneBlockedAddressError: blocked instanceof rizom.BlockedAddressError,
  };
}
