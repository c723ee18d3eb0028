#!/usr/bin/env node
// npm links a workspace's command before it is built, and only if this file exists by then.
require('../dist/agentfmt.cjs');
