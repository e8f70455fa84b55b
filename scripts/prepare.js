import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const run = (command) => execSync(command, { stdio: 'inherit' });

// A global install from a git URL asks for a build without fetching the build tools, and unless
// told otherwise it leaves a link to a temporary clone that it then deletes.
if (!existsSync('node_modules/vite')) {
  if (process.env.npm_config_global === 'true' && process.env.npm_config_install_links !== 'true') {
    console.error('To install Walker Workshop globally from git, add --install-links.');
    process.exit(1);
  }
  run('npm ci --global=false --prefix . --include=dev --ignore-scripts');
}
run('npm run build -- --logLevel warn');
