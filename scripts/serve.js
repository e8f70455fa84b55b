import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Serves a checkout's build with its own command. Resolves with the function that stops it. */
export async function serve(port, checkout = '.') {
  const server = spawn(process.execPath, ['bin/walker-workshop.js', '--port', String(port)], {
    cwd: checkout,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  if (server.exitCode !== null) throw new Error('The server did not start.');
  return () => server.kill();
}
