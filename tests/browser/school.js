// A school, for one test: the teacher's computer, and Apache serving the app and the class folder by the manual's recipe.

import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import https from "node:https";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PROGRAM = path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/wordwren");
const MODULES = "mpm_event alias auth_basic authn_core authn_file authz_core authz_user dav dav_fs deflate dir filter headers mime ssl";

export const LOGIN = { name: "year3", password: "acorn–teapot" };

export async function freePort() {
  const listener = net.createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await new Promise((resolve) => listener.close(resolve));
  return port;
}

export class School {
  static async open(test) {
    const school = new School();
    school.folder = fs.mkdtempSync(path.join(os.tmpdir(), "wordwren-school-"));
    test.after(async () => {
      await school.stopServer();
      fs.rmSync(school.folder, { recursive: true });
    });
    // Apache runs as another user, if it is started by root.
    fs.chmodSync(school.folder, 0o755);
    for (const shared of ["class", "locks"]) {
      fs.mkdirSync(school.file(shared));
      fs.chmodSync(school.file(shared), 0o777);
    }
    school.port = await freePort();
    school.address = `https://localhost:${school.port}/year3/`;
    school.run("web", school.file("site"));
    school.configure();
    await school.startServer();
    return school;
  }

  file(name) {
    return path.join(this.folder, name);
  }

  /** A command on the teacher's computer. */
  run(...words) {
    const output = execFileSync(PROGRAM, [...words, "--json", "--data-dir", this.file("teacher")], { stdio: "pipe" });
    return JSON.parse(output.toString() || "null");
  }

  addChild(name, ...settings) {
    this.run("student", "add", name);
    if (settings.length) this.run("student", "set", name, ...settings);
  }

  setWords(name, words) {
    fs.writeFileSync(this.file(`${name}.txt`), words.join("\n"));
    this.run("list", "import", this.file(`${name}.txt`), "--name", `For ${name}`);
    this.run("student", "assign", name, `For ${name}`);
  }

  /** Shares the class, and gives its codes. */
  share(...more) {
    this.run("class-folder", this.file("class"));
    const codes = this.run("codes", "--web-address", this.address, ...more);
    return { ...codes, of: (name) => codes.children.find((child) => child.name === name) };
  }

  /** The child's attempts in the teacher's report, once the teacher's computer has read any class folder. */
  attemptsOf(name) {
    if (fs.readdirSync(this.file("class")).length) this.run("class-folder");
    return this.run("report", name, "--format", "json").students[0].attempts;
  }

  /** Gives the server's answer, without its body. */
  async ask(method, name, hasPassword = true) {
    const auth = hasPassword ? `${LOGIN.name}:${LOGIN.password}` : undefined;
    const request = https.request(this.address + name, { method, auth, ca: fs.readFileSync(this.file("certificate")) });
    const [response] = await once(request.end(), "response");
    return response.resume();
  }

  /** Serves this version again under another name. It gives what uploads the one file that it has left out. */
  uploadMostOfAnotherVersion(next) {
    const site = (name) => path.join(this.file("site"), name);
    const old = fs.readdirSync(site("")).find((name) => name.startsWith("app-"));
    const digest = () => createHash("sha256").update(fs.readFileSync(site("index.html"))).digest("base64");
    const change = (name, from, to) => fs.writeFileSync(site(name), fs.readFileSync(site(name), "utf8").replaceAll(from, to));
    const before = digest();
    fs.renameSync(site(old), site(next));
    change("index.html", old, next);
    change("service-worker.js", old, next);
    change("service-worker.js", before, digest());
    fs.renameSync(site(`${next}/lessons.pack`), this.file("late"));
    return () => fs.renameSync(this.file("late"), site(`${next}/lessons.pack`));
  }

  requests() {
    return fs.readFileSync(this.file("requests.log"), "utf8");
  }

  configure() {
    const [key, certificate, passwords] = ["key", "certificate", "passwords"].map((name) => this.file(name));
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost";
    execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", certificate], { stdio: "pipe" });
    execFileSync("htpasswd", ["-cbB", passwords, LOGIN.name, LOGIN.password], { stdio: "pipe" });
    const own = {
      "*:443": `*:${this.port}`,
      "wordwren.school.example": "localhost",
      "/etc/ssl/certs/wordwren.pem": certificate,
      "/etc/ssl/private/wordwren.key": key,
      "/var/lock/apache2": this.file("locks"),
      "/srv/year3": this.file("class"),
      "/srv/wordwren": this.file("site"),
      "/etc/apache2/wordwren-year3.passwords": passwords,
    };
    let recipe = fs.readFileSync(path.join(ROOT, "examples/wordwren-apache.conf"), "utf8");
    for (const [theirs, ours] of Object.entries(own)) recipe = recipe.replaceAll(theirs, ours);
    const lines = [
      ...MODULES.split(" ").map((name) => `LoadModule ${name}_module /usr/lib/apache2/modules/mod_${name}.so`),
      `Listen 127.0.0.1:${this.port}`,
      "ServerName localhost",
      "User www-data",
      "Group www-data",
      "TypesConfig /etc/mime.types",
      `PidFile ${this.file("pid")}`,
      `ErrorLog ${this.file("errors.log")}`,
      `CustomLog ${this.file("requests.log")} "%r %>s %{Referer}i"`,
    ];
    fs.writeFileSync(this.file("apache.conf"), [...lines, recipe].join("\n"));
  }

  async startServer() {
    const options = { stdio: "inherit", detached: true };
    this.server = spawn("/usr/sbin/apache2", ["-DFOREGROUND", "-d", this.folder, "-f", "apache.conf"], options);
    while (!fs.existsSync(this.file("pid"))) {
      if (this.server.exitCode !== null) throw new Error("Apache did not start");
      await sleep(20);
    }
  }

  async stopServer() {
    if (this.server?.exitCode === null && this.server.kill()) await once(this.server, "exit");
    this.server = undefined;
  }
}
