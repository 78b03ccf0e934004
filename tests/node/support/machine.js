// A stand-in machine for the set-up scripts: a copy of them, an empty cache, a PATH of chosen
// programs, and files on disk in place of every download.
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const basics = `bash env sh make cmake git tar gzip xz python3 cat cp cut dirname getconf grep id ln mkdir
  mktemp mv rm sed sort tail tee touch tr uname`;

export class Machine {
  root = fs.mkdtempSync(join(tmpdir(), "game-2048-"));
  folders = [join(this.root, "bin")];

  constructor(test) {
    test.after(() => fs.rmSync(this.root, { recursive: true }));
    for (const part of ["tools", "Makefile"]) {
      fs.cpSync(part, join(this.root, part), { recursive: true });
    }
    fs.mkdirSync(this.folders[0]);
    const found = spawnSync("bash", ["-c", `type -P ${basics.replace("\n", "")}`]).stdout;
    for (const path of String(found).trim().split("\n")) {
      fs.symlinkSync(path, join(this.folders[0], path.split("/").at(-1)));
    }
    for (const name of ["xz", "python3"].filter((it) => !this.has(`bin/${it}`))) this.program(name);
    this.pin(`emsdk_repository=${this.root}/nowhere node_release=file://${this.root}/nowhere`);
  }

  has = (path) => fs.existsSync(join(this.root, path));
  read = (path) => fs.readFileSync(join(this.root, path), "utf8");
  pin = (line) => fs.appendFileSync(join(this.root, "tools/pins.sh"), `${line}\n`);

  write(path, text) {
    fs.mkdirSync(dirname(join(this.root, path)), { recursive: true });
    fs.rmSync(join(this.root, path), { force: true }); // it may be a link to a real program
    fs.writeFileSync(join(this.root, path), text, { mode: 0o755 });
  }

  program = (name, script = "", folder = "bin") =>
    this.write(`${folder}/${name}`, `#!/usr/bin/env bash\n${script}\n`);

  /** Packs a folder, and returns the archive's SHA-256. */
  pack(folder, archive) {
    fs.mkdirSync(dirname(join(this.root, archive)), { recursive: true });
    execFileSync("tar", ["-czf", archive, folder], { cwd: this.root });
    return createHash("sha256")
      .update(fs.readFileSync(join(this.root, archive)))
      .digest("hex");
  }

  run(command) {
    const env = { PATH: this.folders.join(":"), HOME: this.root };
    const { status, stdout } = spawnSync("bash", ["-c", `exec 2>&1; ${command}`], {
      cwd: this.root,
      env,
      encoding: "utf8",
    });
    return { ok: status === 0, output: stdout };
  }
}
