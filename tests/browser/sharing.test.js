// Cards, the class folder on a real WebDAV server, and being offline.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { Device, PHONE, TABLET, until } from "./device.js";
import { School } from "./school.js";

async function schoolOfTwo(t, classmates = 0) {
  const school = await School.open(t);
  for (let number = 0; number < classmates; number++) school.addChild(`Stoat ${number}`);
  for (const [name, words] of Object.entries({ Otter: ["cat", "dog", "sun"], Heron: ["fish", "reed"] })) {
    school.addChild(name, "spelling.mode=copy");
    school.setWords(name, words);
  }
  return { school, codes: school.share() };
}

/** It has joined, and could now start with no server. */
async function ottersDevice(t) {
  const { school, codes } = await schoolOfTwo(t);
  const device = await Device.open(t, school);
  await device.scan(codes.of("Otter"));
  await device.isReadyOffline();
  return { school, codes, device };
}

const entered = (school, name) => school.attemptsOf(name).map((attempt) => attempt.entered);

async function reaches(school, name, words) {
  await until(`${name}’s ${words}`, () => entered(school, name).length >= words.length);
  assert.deepEqual(entered(school, name), words);
}

test("two children's work reaches the teacher's report, and neither device holds the other's", async (t) => {
  const { school, codes } = await schoolOfTwo(t);
  const [otters, herons] = [await Device.open(t, school), await Device.open(t, school, { kind: PHONE })];
  await otters.scan(codes.of("Otter"));
  assert.equal(otters.page.url(), school.address);

  await herons.page.goto(school.address);
  await herons.press("Join a class");
  await herons.typeCode(codes.of("Heron").code.toUpperCase());
  await herons.givePassword("guess");
  await herons.shows("did not accept");
  await herons.assertAccessible();
  await herons.givePassword();

  await otters.press("Spelling");
  await otters.spell("cat");
  await herons.press("Spelling", ..."fish");
  await reaches(school, "Otter", ["cat"]);
  await reaches(school, "Heron", ["fish"]);
  assert.doesNotMatch((await otters.stored("records")).join(), /Heron|reed/);
  assert.doesNotMatch((await herons.stored("records")).join(), /Otter/);
  assert.ok(!school.requests().includes(codes.of("Otter").link.split("=")[1]));

  school.run("student", "set", "Otter", "spelling.case=upper");
  school.run("class-folder");
  await otters.comeBackOnline();
  await until("the new setting", async () => (await otters.stored("records")).join().includes('"upper"'));

  school.run("student", "erase", "Heron", "--yes");
  await herons.comeBackOnline();
  await herons.shows("Try it now");
  assert.doesNotMatch(await herons.everyRecord(), /Heron|"fish"/);
});

test("it starts and plays with no server, says what is waiting, and sends it later", async (t) => {
  const { school, codes, device } = await ottersDevice(t);
  await school.stopServer();
  await device.page.reload();
  await device.press("Spelling");
  await device.spell("cat");
  await device.spell("dog");
  await device.shows("paragraph: sun");
  await device.page.close();

  device.page = await device.context.newPage();
  await device.page.goto(codes.of("Otter").link);
  await device.press("2 answers to send");
  await device.shows("School cannot be reached");
  await device.assertAccessible();
  await device.press("Remove Otter");
  await device.shows("would be lost for good");
  await device.press("Remove");
  await device.shows("not the code");
  await device.press("Cancel");

  await school.startServer();
  await device.comeBackOnline();
  await device.shows("Every answer has reached school");
  await reaches(school, "Otter", ["cat", "dog"]);
  await device.press("Remove Otter", "Remove");
  await device.shows("Try it now");
  for (const store of ["records", "made", "notes"]) assert.deepEqual(await device.stored(store), []);

  // A first visit is drawn before the typefaces have come, and must read the same.
  const tagline = () => device.page.getByText("Spelling for every child").screenshot();
  const inTheWholeTypeface = await tagline();
  await device.page.reload();
  await device.shows("Try it now");
  assert.ok(inTheWholeTypeface.equals(await tagline()));
});

test("a wrong code and the staff code open nothing, and a renewed card keeps the work done meanwhile", async (t) => {
  const { school, codes } = await schoolOfTwo(t);
  const device = await Device.open(t, school);
  await device.page.goto(`${codes.of("Otter").link}z`);
  await device.shows("Check the spelling of");
  await device.typeCode(codes.of("Otter").code.split(" ").reverse().join(" "));
  await device.givePassword();
  await device.shows("Check the order");
  await device.typeCode(codes.staff);
  await device.shows("That is the staff code");
  assert.deepEqual(await device.stored("records"), []);
  await device.typeCode(codes.of("Otter").code);
  await device.shows("Hello, Otter");

  const renewed = school.share("--renew", "Otter");
  await device.press("Spelling");
  await device.spell("cat");
  await device.goHome();
  await device.press("Code needed", "Type a code");
  assert.deepEqual(entered(school, "Otter"), []);
  await device.typeCode(codes.of("Otter").code);
  await device.shows("That code no longer works");
  await device.typeCode(renewed.of("Otter").code);
  await device.shows("Hello, Otter");
  await reaches(school, "Otter", ["cat"]);
});

test("the classroom code opens sign-in for thirty, and a card shown there signs its child in", async (t) => {
  const { school, codes } = await schoolOfTwo(t, 28);
  const device = await Device.open(t, school, { kind: TABLET });
  await device.page.goto(`${school.address}#code=${codes.classroom}`);
  await device.givePassword();
  await device.shows("Who is playing?");
  await device.assertAccessible();
  await device.press("Otter", "Spelling", ..."cat");
  await reaches(school, "Otter", ["cat"]);

  await device.page.goto(codes.of("Heron").link);
  await device.shows("Hello, Heron");
  await device.press("Back", "Grown-ups", "Remove the class", "Remove");
  await device.shows("not the code");
});

test("a borrowed device passes to another child's card, and the first child's unsent work still arrives", async (t) => {
  const { school, codes, device } = await ottersDevice(t);
  await school.stopServer();
  await device.press("Spelling");
  await device.spell("cat");
  await device.shows("paragraph: dog");
  await device.page.close();
  await school.startServer();

  device.page = await device.context.newPage();
  await device.page.goto(codes.of("Heron").link);
  await device.shows("Hello, Heron");
  await reaches(school, "Otter", ["cat"]);
  assert.doesNotMatch(await device.everyRecord(), /Otter|"cat"/);
});

test("an update waits until it is whole and the app is next opened, and keeps the work", async (t) => {
  const { school, device } = await ottersDevice(t);
  const session = await device.context.newCDPSession(device.page);
  assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);

  const look = () => device.page.evaluate(async () => {
    const { installing, waiting, active } = await (await navigator.serviceWorker.ready).update();
    const newest = installing ?? waiting ?? active;
    while (!["redundant", "activated"].includes(newest.state)) await new Promise((resolve) => setTimeout(resolve, 50));
    return newest.state;
  });
  const version = () => device.page.evaluate(() => document.querySelector("script").getAttribute("src"));
  const finishUpload = school.uploadMostOfAnotherVersion("app-next");
  assert.equal(await look(), "redundant");
  finishUpload();
  assert.equal(await look(), "activated");
  assert.notEqual(await version(), "app-next/start.js");
  // The server no longer has the open page's files.
  assert.ok(await device.page.evaluate(async (file) => (await fetch(file)).ok, await version()));

  await device.page.reload();
  await device.shows("Hello, Otter");
  assert.equal(await version(), "app-next/start.js");
  assert.equal((await device.page.evaluate(() => caches.keys())).length, 1);
});

test("the recipe keeps the app from being changed, and a pupil's file from running as the site", async (t) => {
  const { school } = await schoolOfTwo(t);
  fs.writeFileSync(school.file("class/trick.html"), "<script>document.title = 'ran'</script>");
  assert.equal((await school.ask("GET", "class/trick.html", false)).statusCode, 401);
  assert.equal((await school.ask("PUT", "index.html")).statusCode, 405);
  const { headers } = await school.ask("GET", "class/trick.html");
  assert.deepEqual([headers["content-type"], headers["content-security-policy"]], ["application/octet-stream", "sandbox"]);
  assert.throws(() => school.run("web", school.file("class")), /pupils could change the app/);
});
