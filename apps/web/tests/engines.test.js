// Both games in WebKit and in Firefox, which are driven by WebDriver.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { unpackFields, run, site } from "./support.js";

const found = (command) => String(execSync(command)).trim();
const engines = {
  WebKit: (port) => ({
    command: ["xvfb-run", "-a", "WebKitWebDriver", `--port=${port}`],
    capabilities: {
      "webkitgtk:browserOptions": {
        binary: found("find /usr/lib* -name MiniBrowser | head -n 1"),
        args: ["--automation"],
      },
    },
  }),
  Firefox: (port) => ({
    command: ["geckodriver", `--port=${port}`],
    capabilities: {
      "moz:firefoxOptions": {
        binary: found("command -v firefox-esr || command -v firefox"),
        args: ["-headless"],
      },
    },
  }),
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Tries for up to 30 seconds. */
async function eventually(attempt) {
  for (let left = 300; ; --left) {
    try {
      return await attempt();
    } catch (error) {
      if (left === 0) throw error;
      await sleep(100);
    }
  }
}

async function start(engine, context) {
  const port = await freePort();
  const { command, capabilities } = engine(port);
  const driver = spawn(command[0], command.slice(1), { detached: true, stdio: "ignore" });
  let base = `http://127.0.0.1:${port}`;
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(base + path, {
      method,
      headers,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.message}`);
    return value;
  };
  context.after(() => call("", undefined, "DELETE").finally(() => process.kill(-driver.pid)));
  await eventually(() => call("/status"));
  base += `/session/${(await call("/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;

  const script = (code) => call("/execute/sync", { script: code, args: [] });
  const element = async (css) =>
    Object.values(
      await eventually(() => call("/element", { using: "css selector", value: css })),
    )[0];
  return {
    script,
    visit: (url) => call("/url", { url: "about:blank" }).then(() => call("/url", { url })),
    reload: () => call("/refresh", {}),
    type: async (css, text) => call(`/element/${await element(css)}/value`, { text }),
    async click(css) {
      await sleep(450); // Wait, or the page would take it for the second half of a double tap.
      const id = await element(css);
      await script(`document.querySelector('${css}').scrollIntoView({block: "center"})`);
      await call(`/element/${id}/click`, {});
    },
    waitForText: (css, pattern) =>
      eventually(async () =>
        assert.match(
          await script(`return document.querySelector('${css}')?.textContent ?? ""`),
          pattern,
        ),
      ),
    /** With neither a share sheet nor a clipboard, the text is offered in a dialog. */
    async shared(css) {
      await script(`Object.defineProperty(navigator, "clipboard", {configurable: true})`);
      await this.click(css);
      await element("#copy[open]");
      return script(`copy.close(); return document.querySelector("#copy textarea").value`);
    },
  };
}

for (const [name, engine] of Object.entries(engines)) {
  test(`both games are played through in ${name}, with a shared link`, async (context) => {
    const browser = await start(engine, context);
    const results = async () => {
      await browser.click("#reveal-all");
      await browser.click("#yes");
      await browser.waitForText("#results", /Winner/);
      return browser.script(`return document.querySelector(".cards").textContent`);
    };
    await browser.visit(site);
    await browser.type("#names", "Ann, Bo, Cy, Di");
    await browser.click("#draw");
    await browser.click("#add-rungs");
    await browser.click("#editor");
    await browser.reload();
    await browser.click("#next");
    await browser.waitForText("#arrival", /Ann → /);
    const link = await browser.shared("#share-link");
    assert.equal(unpackFields(link).rows.split("/").length, 9);
    const mine = await results();
    await browser.script(
      `HTMLAnchorElement.prototype.click = function () { document.title = this.download }`,
    );
    await browser.click("#share-png");
    await browser.waitForText("title", /dari.png/);
    await browser.visit(link);
    assert.equal(await results(), mine);
    for (const damaged of [link.slice(0, -4), link.slice(0, -12), `${link}here`]) {
      await browser.visit(damaged);
      await browser.waitForText("#link-error", /damaged/);
    }

    await browser.visit(`${site}#bridge=3&seed=dari`);
    for (const control of [
      "[data-side=D]:enabled",
      "#retry",
      "[data-side=D]:enabled",
      "[data-side=U]:enabled",
    ])
      await browser.click(control);
    await browser.waitForText("#final", /Attempts: 2/);
    const map = await browser.script(`return document.querySelector("pre").textContent`);
    assert.ok(run("bridge", ["--seed", "dari"], "3\nU\nD\nU\n").includes(map));
    const challenge = (await browser.shared("#challenge")).split("\n")[1];
    // A friend's browser does not have this game.
    await browser.script("localStorage.clear()");
    await browser.visit(challenge);
    await browser.waitForText("#beat", /2 attempts/);

    // WebKit throws after 100 history updates in quick succession.
    await browser.script(
      `for (let tap = 0; tap < 151; ++tap) document.querySelector("#language").click()`,
    );
    await browser.waitForText("#beat", /2번 만에/);
  });
}
