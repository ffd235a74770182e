// node browser.mjs PAGE [SCREENSHOT]: opens a page in headless Chromium, and fails on any error that it reports.
// The server has the working directory, this folder as /player and the libraries as /node_modules, and saves what is
// PUT to it. With no SCREENSHOT it waits for the page to log "done".
import { execSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { extname, join, normalize } from 'node:path';
import { fileURLToPath } from 'node:url';

const [address, screenshot] = process.argv.slice(2);
const libraries = process.env.BLOOMLAB_ENGINES;
const { chromium } = createRequire(join(libraries, 'package.json'))('playwright-core');
const types = { '.html': 'text/html', '.js': 'text/javascript', '.mjs': 'text/javascript' };

function fileOf(url) {
  const path = normalize(new URL(url, 'http://localhost').pathname);
  if (path.startsWith('/player/')) return fileURLToPath(new URL(path.slice('/player/'.length), import.meta.url));
  return join(path.startsWith('/node_modules/') ? libraries : '.', path);
}

const server = createServer(async (request, response) => {
  const file = fileOf(request.url);
  try {
    const body = await (request.method === 'PUT' ? writeFile(file, request) : readFile(file));
    response.writeHead(200, { 'content-type': types[extname(file)] ?? 'application/octet-stream' }).end(body);
  } catch {
    response.writeHead(404).end();
  }
});
await new Promise((listening) => server.listen(0, '127.0.0.1', listening));

const browser = await chromium.launch({
  executablePath: execSync('command -v chromium').toString().trim(),
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-background-networking',
         '--disable-component-update', '--disable-sync', '--disable-quic', '--no-first-run'],
});
try {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  const ended = new Promise((done, fail) => {
    page.on('pageerror', fail);
    page.on('console', (message) => {
      const text = message.text();
      if (message.type() === 'error' || /GL_INVALID|INVALID_/.test(text)) fail(new Error(text));
      if (message.type() === 'log') text === 'done' ? done() : console.log(text);
    });
  });
  const opened = page.goto(`http://127.0.0.1:${server.address().port}/${address}`, { timeout: 0 });
  const pictured = async () => {
    await opened;
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    await page.screenshot({ path: screenshot });
    console.log(await page.title());
  };
  await Promise.race([ended, screenshot ? pictured() : opened.then(() => ended)]);
} finally {
  await browser.close();
  server.close();
}
