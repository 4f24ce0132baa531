import { readFile } from "node:fs/promises";
import ssh, { type ConnectConfig, type SFTPWrapper } from "ssh2";
import { errorMessage, OperatorError } from "@/lib/platform/base/operator-error";
import type { SftpSettings } from "../options/host";
import type { HostKey } from "./host-keys";
import { SftpLost } from "./sftp-lost";

const KEEP_ALIVE_MS = 15_000;

type Request<T> = (sftp: SFTPWrapper, done: (error?: Error | null, value?: T) => void) => void;

export async function readLogin(settings: SftpSettings): Promise<ConnectConfig> {
  const { host, port, username, password, keyFile, passphrase } = settings;
  const login = { host, port, username, password, tryKeyboard: !!password };
  if (!keyFile) return login;
  const privateKey = await readFile(keyFile).catch((error: unknown) => {
    throw new OperatorError(`--sftp-key cannot be read: ${errorMessage(error)}`);
  });
  const parsed = ssh.utils.parseKey(privateKey, passphrase);
  if (!(parsed instanceof Error) && parsed.isPrivateKey())
    return { ...login, privateKey, passphrase };
  const why = parsed instanceof Error ? parsed.message : "this is the public half";
  throw new OperatorError(
    `--sftp-key takes a private key in OpenSSH's format (${why}). ` +
      "Its passphrase, if it has one, goes in CLASSEUR_SFTP_PASSPHRASE.",
  );
}

/** One SFTP connection. No request hangs: each gets its answer, or fails with `SftpLost`. */
export class SftpSession {
  private readonly client = new ssh.Client();
  private readonly waiting = new Set<(error: SftpLost) => void>();
  private sftp?: SFTPWrapper;
  lost?: SftpLost;

  constructor(
    private readonly login: ConnectConfig,
    private readonly replyMs: number,
  ) {}

  async connect(hostKey: HostKey): Promise<void> {
    const { client, login } = this;
    const hostVerifier = (key: Buffer) => {
      const objection = hostKey.objectTo(key);
      if (objection) this.lost ??= this.explain(objection, "sftp_host_key");
      return !objection;
    };
    client
      .on("error", ({ level, message }) => {
        if (level !== "client-authentication") this.close(message || "the connection was refused");
        else this.close(`it refuses the password or key of ${login.username}`, "sftp_refused");
      })
      .on("close", () => this.close("it closed the connection"))
      .on("keyboard-interactive", (_name, _text, _language, prompts, answer) =>
        answer(prompts.map(() => login.password ?? "")),
      );
    this.sftp = await this.within<SFTPWrapper>((done) => {
      client.on("ready", () => client.setNoDelay(true).sftp(done));
      client.connect({ ...login, hostVerifier, readyTimeout: 0, keepaliveInterval: KEEP_ALIVE_MS });
    });
    this.sftp
      .on("error", (error: Error) => this.close(error.message))
      .on("close", () => this.close("it closed the connection"));
    await hostKey.pin();
  }

  ask<T = void>(request: Request<T>): Promise<T> {
    return this.within((done) => this.sftp && request(this.sftp, done));
  }

  close(why: string, code?: SftpLost["code"]): SftpLost {
    const lost = (this.lost ??= this.explain(why, code));
    this.client.destroy();
    for (const reject of this.waiting) reject(lost);
    return lost;
  }

  private explain(why: string, code: SftpLost["code"] = "sftp_unreachable"): SftpLost {
    return new SftpLost(code, `No SFTP at ${this.login.host}:${this.login.port}: ${why}.`);
  }

  private async within<T>(start: (done: Parameters<Request<T>>[1]) => void): Promise<T> {
    if (this.lost) throw this.lost;
    const late = () => this.close(`no answer in ${this.replyMs / 1000} s`);
    const timer = setTimeout(late, this.replyMs);
    let fail: (error: Error) => void = () => {};
    try {
      return await new Promise<T>((resolve, reject) => {
        this.waiting.add((fail = reject));
        start((error, value) => {
          if (!error) resolve(value as T);
          // ssh2 gives this message to a request that a lost connection has cut short.
          else
            reject(error.message === "No response from server" ? this.close(error.message) : error);
        });
      });
    } finally {
      clearTimeout(timer);
      this.waiting.delete(fail);
    }
  }
}
