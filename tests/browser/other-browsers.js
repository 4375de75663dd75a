// One child's lesson, from a card to the teacher's report, in Firefox and in WebKitGTK. Each needs its WebDriver on the
// PATH, and WebKit needs a display: xvfb-run scripts/test-browser other-browsers.js

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { until } from "./device.js";
import { freePort, LOGIN, School } from "./school.js";

const BROWSERS = {
  geckodriver: { "moz:firefoxOptions": { args: ["-headless"] } },
  WebKitWebDriver: {},
};

async function drive(t, driver) {
  const port = await freePort();
  const program = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
  const call = async (method, path, body) => {
    const request = { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
    assert.ok(!value?.error, value?.message);
    return value;
  };
  await until(driver, () => call("GET", "/status").catch(() => false));
  const capabilities = { alwaysMatch: { acceptInsecureCerts: true, ...BROWSERS[driver] } };
  const { sessionId } = await call("POST", "/session", { capabilities }).catch((cause) => {
    program.kill();
    throw cause;
  });
  t.after(() => call("DELETE", `/session/${sessionId}`).finally(() => program.kill()));
  return (path, body) => call(body ? "POST" : "GET", `/session/${sessionId}${path}`, body);
}

for (const driver of Object.keys(BROWSERS)) {
  test(`a lesson by way of ${driver}`, async (t) => {
    const school = await School.open(t);
    school.addChild("Otter", "spelling.mode=copy");
    school.setWords("Otter", ["cat", "dog", "sun"]);
    const browser = await drive(t, driver);
    const run = (script, ...args) => browser("/execute/sync", { script, args });
    const shows = (words) => until(words, () => run("return document.body.textContent.includes(arguments[0])", words));
    const act = (type, actions) => browser("/actions", { actions: [{ id: type, type, actions }] });
    const type = (text) => act("key", [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))));
    const press = async (name) => {
      await shows(name);
      await sleep(400);
      const origin = await run("return [...document.querySelectorAll('button')].find((it) => it.textContent === arguments[0])", name);
      await act("pointer", [{ type: "pointerMove", origin, x: 0, y: 0 }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }]);
    };

    await browser("/url", { url: school.share().of("Otter").link });
    await shows("user name and password");
    const fields = await run("return [...document.querySelectorAll('#mirror input')]");
    for (const [field, text] of [[fields[0], LOGIN.name], [fields[1], LOGIN.password]]) {
      await browser(`/element/${Object.values(field)[0]}/value`, { text });
    }
    await press("Join");
    await press("Spelling");
    await shows("The cat");
    await type("cat");
    await until("the answer", () => school.attemptsOf("Otter").length === 1);

    await until("the service worker", () => run("return Boolean(navigator.serviceWorker.controller)"));
    await school.stopServer();
    await browser("/url", { url: school.address });
    await press("Spelling");
    await shows("The dog");
    for (const key of "dog") await press(key);
    await shows("The sun");
    if (process.env.SCREENSHOTS) fs.writeFileSync(`${process.env.SCREENSHOTS}/${driver}.png`, await browser("/screenshot"), "base64");
    await school.startServer();
    await run("dispatchEvent(new Event('online'))");
    await until("the second answer", () => school.attemptsOf("Otter").length === 2);
  });
}
