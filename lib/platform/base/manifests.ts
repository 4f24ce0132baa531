/**
 * The names that a module adds to lists of the core. A manifest is plain data, so the lowest layer
 * can read it without knowing what the module does.
 */
export interface Manifest {
  id: string;
  /**
   * The module's messages by language. Its own texts sit under its id, starting with `module.name`
   * and `module.summary`. The rest is merged into the core's namespaces, as noted below.
   */
  messages: { en: object; fr: object };
  /** The HTTP status of each refusal code. Its message is `failure.<code>`. */
  refusals?: Readonly<Record<string, number>>;
  /** Kinds of ledger operation. The name of each is `log.kinds.<kind>`. */
  operationKinds?: Readonly<Record<string, OperationTraits>>;
  /** Kinds of notice, with the page that each links to. Its sentence is `inbox.kinds.<kind>`. */
  noticeKinds?: Readonly<Record<string, NoticeTraits>>;
  /** Kinds of asset. The kind `gem` allows assets such as `gem:ruby`. */
  assetKinds?: Readonly<Record<string, AssetTraits>>;
  /** Subjects that a page can follow one at a time: see `LiveTopic`. */
  topics?: readonly string[];
}

interface NoticeTraits {
  page: string;
  /** It also reaches its player in the game's chat, as the module's `menu.wordNotice` words it. */
  isToldInGame?: boolean;
}

interface OperationTraits {
  /**
   * True if value passes between players, or in or out of the site. The staff's log shows such
   * operations by default.
   */
  isExchange: boolean;
  /** An admin may reverse it. Only the ledger's entries are undone, never the module's own rows. */
  isReversible: boolean;
  /** It only settles something that had begun, so it is allowed while the site mirrors a plugin. */
  windsDown?: boolean;
}

interface AssetTraits {
  /** Players may list it, order it and trade it. Otherwise only the module can move it. */
  isTradable: boolean;
}

/**
 * The module registry augments this interface with `modules`, from which the types below derive.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Registry {}

export type InstalledManifest = Registry["modules"];

export type ModuleId = InstalledManifest["id"];

type List = "refusals" | "operationKinds" | "noticeKinds" | "assetKinds";

type NamesIn<One, Name extends List> =
  One extends Record<Name, infer Entries> ? keyof Entries : never;

/** Every name that some module declares in this list of its manifest. */
export type Declared<Name extends List> = NamesIn<InstalledManifest, Name>;

type TopicsOf<One> = One extends {
  id: infer Id extends string;
  topics: readonly (infer Topic extends string)[];
}
  ? `${Id}/${Topic}/${string}`
  : never;

/** What a page can follow: a whole module, or one subject of it, such as `farms/plot/12`. */
export type LiveTopic = ModuleId | TopicsOf<InstalledManifest>;

// On the global object, because the command line and the site are separate bundles in one process.
const shared = globalThis as { classeurManifests?: readonly Manifest[] };
const NONE: readonly Manifest[] = [];

export function installManifests(manifests: readonly Manifest[]): void {
  shared.classeurManifests = manifests;
}

/** Includes the modules that are off, since what they stored must stay readable. */
export const installedManifests = (): readonly Manifest[] => shared.classeurManifests ?? NONE;

export const declaredNames = <Name extends List>(list: Name) =>
  installedManifests().flatMap((manifest) => Object.keys(manifest[list] ?? {})) as Declared<Name>[];

/** Finds the module that declares `name` in this list, and the value that it declares for it. */
export function findDeclared<Name extends List>(list: Name, name: string) {
  const owner = installedManifests().find((manifest) => Object.hasOwn(manifest[list] ?? {}, name));
  const traits = owner?.[list]?.[name] as NonNullable<Manifest[Name]>[string];
  return owner && { module: owner.id, traits };
}
