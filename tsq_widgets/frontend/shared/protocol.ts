// Generated from the Python types in tsq_widgets/activities. Run `make bundles` to renew it.

export type AnyProtocol =
  | BallotProtocol
  | BoardProtocol
  | ChallengeProtocol
  | FollowsTheClassProtocol
  | LessonOpeningProtocol
  | LessonPartProtocol
  | LiveProtocol
  | LiveClassLinkProtocol
  | LiveDoorProtocol
  | MenuProtocol
  | MissionRoundProtocol
  | PlayersBoardProtocol
  | PowerUpProtocol
  | PracticeProtocol
  | PrinterProtocol
  | ProgressProtocol
  | ProjectorProtocol
  | PupilsProtocol
  | PupilsHomeProtocol
  | RegisterProtocol
  | ReportProtocol
  | SetWorkProtocol
  | TeachersProtocol
  | TeachersHomeProtocol
  | TimesSquareBoardProtocol
  | WheelProtocol
  | WriterProtocol
  | ZombiesJrBoardProtocol;
export type Place = [number, number];

export interface BallotProtocol {
  view: PartView;
  request:
    | SignIn
    | GivePictures
    | AskToJoin
    | BackToNames
    | FollowTabs
    | Rename
    | HandOver
    | CopyRecord
    | TurnPage
    | GiveChoice
    | GiveText
    | GiveSquare
    | RunTrial
    | PickTable
    | AskForHint
    | Preview;
  answers: BallotAnswers;
}
export interface PartView {
  revision: number;
  title: string;
  feedback: Feedback | null;
  desk: DeskView;
  at: number;
  stars: (boolean | null)[];
  waiting: boolean;
  page: LookPage | ChoosePage | GuessPage | NumberPage | FindPage | TryPage | AttackPage;
  aside: string | null;
  marked_up: {
    [k: string]: (string | (ProseElement | ProseImage | Formula))[];
  };
  tables: TableToPick[];
  table: number | null;
}
export interface Feedback {
  tone: "hint" | "hit" | "illegal" | "miss" | "news" | "offer" | "prompt" | "refusal" | "unreadable";
  message: string;
  more?: string | null;
  picture?: ShownPicture | null;
  art?: string | null;
  news?: News[];
  reading?: string;
  steps?: string[];
  marked?: [string, string, string] | null;
  aside?: string | null;
  warning?: string | null;
  rung?: number | null;
  rungs?: number | null;
  card?: number | null;
  dice?: number[] | null;
  help?: string | null;
}
export interface ShownPicture {
  address: string;
  facts: string[];
}
/**
 * A sentence about something that a move did, which the table alone may not make plain.
 */
export interface News {
  text: string;
  art: string | null;
}
export interface DeskView {
  records: RecordView[];
  door: DoorView | null;
  asks_pictures: boolean;
  can_sign_in: boolean;
  asks_name: boolean;
  can_hand_over: boolean;
  backs_up: boolean;
  log_out: string | null;
  sound: boolean;
  in_class: boolean;
  aloud: boolean;
}
export interface RecordView {
  who: KnownPupil | null;
  count: number;
  token: string;
}
export interface KnownPupil {
  pupil_id: string;
  pupil: string;
  picture: number;
}
export interface DoorView {
  step: "name" | "new-secret" | "secret" | "waiting" | "which";
  names: KnownPupil[];
  picked: KnownPupil | null;
  notice: string | null;
  pictures: SecretPicture[];
  asks_pictures: boolean;
  has_list: boolean;
  has_teacher: boolean;
  is_between_lessons: boolean;
  number: number;
}
export interface SecretPicture {
  id: string;
  name: string;
  shapes: (string | number)[][];
}
export interface LookPage {
  kind: "page";
  text: string;
  solved: boolean;
  has_hint: boolean;
  picture: ShownRow[];
}
/**
 * A picture as a view carries it. Its width and height are in ems.
 */
export interface ShownRow {
  kind: string;
  svg: string;
  width: number;
  height: number;
  squares: SquareGrid | null;
}
/**
 * Where a map's squares lie, as shares of its width and its height.
 */
export interface SquareGrid {
  rows: [[number, number], string][][];
  left: number;
  top: number;
  width: number;
  height: number;
}
export interface ChoosePage {
  kind: "choose";
  choices: string[];
  chosen: string[];
  text: string;
  solved: boolean;
  has_hint: boolean;
  picture: ShownRow[];
}
export interface GuessPage {
  kind: "guess";
  choices: string[];
  chosen: string[];
  text: string;
  solved: boolean;
  has_hint: boolean;
  picture: ShownRow[];
}
export interface NumberPage {
  kind: "number";
  label: string;
  keys: string;
  text: string;
  solved: boolean;
  has_hint: boolean;
  picture: ShownRow[];
}
export interface FindPage {
  kind: "find";
  square: [number, number] | null;
  text: string;
  solved: boolean;
  has_hint: boolean;
  picture: ShownRow[];
}
export interface TryPage {
  kind: "try";
  tally: TallyView;
  text: string;
  solved: boolean;
  has_hint: boolean;
  picture: ShownRow[];
}
export interface TallyView {
  tries: number;
  counts: [string, number][];
  last: number[];
  odds: [number, number][] | null;
  shares: [number, number][] | null;
}
export interface AttackPage {
  kind: "attack";
  dice: DieView[];
  targets: number[];
  powers: boolean;
  hits: number;
  text: string;
  solved: boolean;
  has_hint: boolean;
  picture: ShownRow[];
}
export interface DieView {
  id: number;
  face: number;
  sides: number;
  used: boolean;
  free: boolean;
  of_tables: boolean;
}
export interface ProseElement {
  kind: "element";
  tag:
    | "b"
    | "blockquote"
    | "br"
    | "code"
    | "details"
    | "em"
    | "h1"
    | "h2"
    | "h3"
    | "h4"
    | "h5"
    | "h6"
    | "i"
    | "li"
    | "ol"
    | "p"
    | "pre"
    | "s"
    | "strong"
    | "sub"
    | "summary"
    | "sup"
    | "table"
    | "tbody"
    | "td"
    | "th"
    | "thead"
    | "tr"
    | "ul";
  children: (string | (ProseElement | ProseImage | Formula))[];
  start?: number | null;
}
export interface ProseImage {
  kind: "image";
  address: string | null;
  description: string;
}
export interface Formula {
  kind: "formula";
  mathml: MathElement;
  text: string;
  spoken: string;
  on_its_own_line: boolean;
}
export interface MathElement {
  tag:
    | "menclose"
    | "mfrac"
    | "mi"
    | "mn"
    | "mo"
    | "mover"
    | "mphantom"
    | "mroot"
    | "mrow"
    | "msqrt"
    | "msub"
    | "msubsup"
    | "msup"
    | "mtable"
    | "mtd"
    | "mtext"
    | "mtr"
    | "munder"
    | "munderover";
  children?: MathElement[];
  text?: string;
  attributes?: {
    [k: string]: string;
  };
}
export interface TableToPick {
  table: number;
  stars: number;
  puzzles: number;
}
/**
 * Gives a name that was typed or, with its id, picked. The browser's copy of the record may come too.
 */
export interface SignIn {
  type: "name";
  pupil: string;
  pupil_id?: string | null;
  known?: KnownPupil[];
  namesake?: boolean;
}
export interface GivePictures {
  type: "pictures";
  pictures: [string, string];
}
export interface AskToJoin {
  type: "ask_to_join";
}
export interface BackToNames {
  type: "back_to_names";
}
/**
 * Asks a kernel to catch up with the browser's other tabs, and with the class.
 */
export interface FollowTabs {
  type: "follow_tabs";
  device: string;
  turn?: string;
  who?: KnownPupil | null;
  kept?: string[];
}
export interface Rename {
  type: "rename";
  pupil: string;
}
/**
 * Someone else has sat down.
 */
export interface HandOver {
  type: "hand_over";
}
export interface CopyRecord {
  type: "record";
  pupil_id: string;
  start: number;
}
export interface TurnPage {
  type: "step";
  forward: boolean;
}
export interface GiveChoice {
  type: "choose";
  choice: string;
}
export interface GiveText {
  type: "give";
  text: string;
}
export interface GiveSquare {
  type: "find";
  square: [number, number];
}
export interface RunTrial {
  type: "run";
  times: number;
}
export interface PickTable {
  type: "table";
  table: number;
}
export interface AskForHint {
  type: "hint";
  card?: number | null;
}
export interface Preview {
  type: "preview";
  text: string;
}
export interface BallotAnswers {
  follow_tabs: Followed;
  record: RecordCopy;
  preview: Previewed;
}
export interface Followed {
  pupil_id: string | null;
  count: number;
  erased: string[];
}
export interface RecordCopy {
  text: string;
  end: number;
}
export interface Previewed {
  status: "hit" | "illegal" | "miss" | "unreadable";
  dice_used: number[];
  value: string | null;
  feedback: Feedback;
}
export interface BoardProtocol {
  view: BoardView;
  request:
    | SignIn
    | GivePictures
    | AskToJoin
    | BackToNames
    | FollowTabs
    | Rename
    | HandOver
    | CopyRecord
    | OpenGame
    | Press
    | StillHere
    | Download
    | CatchUp
    | PrepareToPlot
    | AskForHint
    | Preview;
  answers: BoardAnswers;
}
export interface BoardView {
  revision: number;
  title: string;
  feedback: Feedback | null;
  desk: DeskView;
  scenarios: string[];
  unfinished: boolean;
  deal: string;
  slot: string;
  cell: string;
  place: string;
  host: "home" | "notebook" | "table" | "task";
  code: string;
  moves: number;
  options: Options;
  bots: string[];
  can_undo: boolean;
  clock: ClockView | null;
  time_up: boolean;
  results: Results | null;
  seat: string | null;
}
export interface Options {
  clock: boolean;
  hints: boolean;
  wheels: boolean;
  fill_in: boolean;
  real_dice: boolean;
}
export interface ClockView {
  seconds: number;
  running: boolean;
  minutes: number | null;
  held: boolean;
}
/**
 * What is shown at the end of a game, or of the time allowed for it.
 */
export interface Results {
  headline: string;
  lines: [string, string][];
  stars: Star[];
  best: string | null;
}
export interface Star {
  goal: string;
  earned: boolean;
}
export interface OpenGame {
  type: "open";
  name: string;
  slot?: string | null;
  options?: {
    [k: string]: boolean;
  } | null;
}
export interface Press {
  type: "press";
  button: "bot" | "carry_on" | "new_game" | "pause" | "play_again" | "undo";
}
/**
 * A request that a page sends every few seconds while the clock runs. Time without one is not counted.
 */
export interface StillHere {
  type: "clock";
}
export interface Download {
  type: "download";
}
export interface CatchUp {
  type: "backup";
  token?: string | null;
  number?: number;
}
/**
 * Asked again and again until the answer is true.
 */
export interface PrepareToPlot {
  type: "prepare";
}
export interface BoardAnswers {
  follow_tabs: Followed;
  record: RecordCopy;
  clock: ClockView;
  download: TextFile;
  backup: Addition;
  prepare: boolean;
  preview: Previewed;
}
export interface TextFile {
  name: string;
  text: string;
}
export interface Addition {
  token: string;
  slot: string;
  owner: string | null;
  scenario: string;
  number: number;
  keep: number;
  added: unknown[];
  head: string;
  players: string[];
  over: boolean;
}
export interface ChallengeProtocol {
  view: ChallengeView;
  request:
    | SignIn
    | GivePictures
    | AskToJoin
    | BackToNames
    | FollowTabs
    | Rename
    | HandOver
    | CopyRecord
    | GiveWay
    | AskForHint
    | Another
    | ChooseChallenge
    | Preview;
  answers: ChallengeAnswers;
}
export interface ChallengeView {
  revision: number;
  title: string;
  feedback: Feedback | null;
  desk: DeskView;
  round: number;
  hits: number;
  dice: DieView[];
  zombie: ZombieCard;
  operations: string;
  powers: boolean;
  options: ChallengeOptions;
  ways: string[];
  has_another: boolean;
  mode: string | null;
  rung: [number, number] | null;
  we_found: number | null;
}
export interface ZombieCard {
  id: number;
  strength: number;
  printed: number;
  wheel: [number, number][];
  square: boolean;
  bond: [number, number] | null;
}
export interface ChallengeOptions {
  hints: boolean;
  wheels: boolean;
  fill_in: boolean;
  use_all: boolean;
}
export interface GiveWay {
  type: "attack";
  text: string;
}
export interface Another {
  type: "another";
}
export interface ChooseChallenge {
  type: "choose";
  mode: string;
  use_all: boolean;
}
export interface ChallengeAnswers {
  follow_tabs: Followed;
  record: RecordCopy;
  preview: Previewed;
}
export interface FollowsTheClassProtocol {
  view: View;
  request: Refresh;
  answers: FollowsTheClassAnswers;
}
/**
 * The Activity fills these fields in.
 */
export interface View {
  revision: number;
  title: string;
  feedback: Feedback | null;
}
/**
 * Asked every few seconds, since a kernel cannot wake itself to look at a folder.
 */
export interface Refresh {
  type: "refresh";
}
export interface FollowsTheClassAnswers {}
export interface LessonOpeningProtocol {
  view: LessonView;
  request: SignIn | GivePictures | AskToJoin | BackToNames | FollowTabs | Rename | HandOver | CopyRecord;
  answers: LessonOpeningAnswers;
}
export interface LessonView {
  revision: number;
  title: string;
  feedback: Feedback | null;
  desk: DeskView;
  heading: string;
  mascot: number;
  goals: string[];
  notices: string[];
}
export interface LessonOpeningAnswers {
  follow_tabs: Followed;
  record: RecordCopy;
}
export interface LessonPartProtocol {
  view: PartView;
  request:
    | SignIn
    | GivePictures
    | AskToJoin
    | BackToNames
    | FollowTabs
    | Rename
    | HandOver
    | CopyRecord
    | TurnPage
    | GiveChoice
    | GiveText
    | GiveSquare
    | RunTrial
    | PickTable
    | AskForHint
    | Preview;
  answers: LessonPartAnswers;
}
export interface LessonPartAnswers {
  follow_tabs: Followed;
  record: RecordCopy;
  preview: Previewed;
}
export interface LiveProtocol {
  view: LiveView;
  request:
    | OpenClass
    | GiveAddress
    | EndClass
    | CloseClass
    | StayOpen
    | SetClass
    | SendPupils
    | AnswerJoinRequest
    | ChangeLink
    | SendOut
    | RemoveImpostor
    | EraseStrangers
    | SayWho
    | Watch
    | SendHint
    | SendEasierQuestion
    | ShareMiss
    | BeginWays
    | PickWay
    | ShowStage
    | EndExercise
    | AskTheClass
    | BeginVote
    | BeginHorde
    | BeginTable
    | EndTable
    | Refresh;
  answers: LiveAnswers;
}
export interface LiveView {
  revision: number;
  title: string;
  feedback: Feedback | null;
  open: RunningClassView | null;
  between: BetweenLessons | null;
  needs_address: boolean;
  projector: string;
  on_binder: boolean;
  tiles: [string, string][];
  games: [string, string][];
  votes: [string, string][];
}
export interface RunningClassView {
  invitation: Invitation;
  stays_open: boolean;
  paused: boolean;
  locked: boolean;
  shows_link: boolean;
  shows_names: boolean;
  seats: SeatRow[];
  watched: WatchedPupil | null;
  tasks: [string, string][];
  doorstep: Doorstep;
  exercise: (WaysView | VoteView | HordeView) | null;
  problem: string | null;
  name: string;
  chosen_instead: string | null;
}
export interface Invitation {
  link: string;
  qr: string | null;
  joining_page: string;
  code: string | null;
}
export interface SeatRow {
  id: string;
  name: string;
  picture: number;
  here: boolean;
  doing: string;
  groups: string[];
  at_table: boolean;
  has_a_robot: boolean;
  in_a_game: boolean;
  hits: number;
  answers: number;
  latest: LatestAnswer | null;
  stuck: Stuck | null;
  listed: boolean;
}
export interface LatestAnswer {
  text: string;
  status: "hit" | "illegal" | "miss" | "unreadable";
}
export interface Stuck {
  seconds: number;
  tries: number;
  mistake: string | null;
}
export interface WatchedPupil {
  seat: string;
  miss: string | null;
  is_new: boolean;
}
export interface Doorstep {
  requests: JoinRequest[];
  wrong_tries: WrongTries[];
  strangers: Stranger[];
  unsure: UnsureMatch[];
}
export interface JoinRequest {
  number: number;
  name: string;
  picture: number;
  is_new: boolean;
  is_connected: boolean;
  wrong_tries: number;
}
export interface WrongTries {
  name: string;
  tries: number;
  user: string | null;
}
export interface Stranger {
  id: string;
  name: string;
  has_work: boolean;
}
export interface UnsureMatch {
  text: string;
  pupil_id: string;
  answers: [string, string][];
  likely: number;
  pictures: {
    [k: string]: number;
  };
}
export interface WaysView {
  kind: "ways";
  dice: DieView[];
  target: number;
  ways: FoundWay[];
  picked: number[];
}
export interface FoundWay {
  reading: string;
  steps: string[];
  pupils: number;
}
export interface VoteView {
  kind: "vote";
  question: string;
  picture: ShownRow[];
  stage: "answer" | "asking" | "votes";
  answered: number;
  counts: [string, number | null][];
  others: number;
  answer: string | null;
  working: string[];
  why: ShownPicture | null;
}
export interface HordeView {
  kind: "horde";
  size: number;
  hits: number;
}
export interface BetweenLessons {
  name: string;
  invitation: Invitation;
  working: number;
  is_another: boolean;
}
export interface OpenClass {
  type: "open";
  server: string;
}
/**
 * Begins no lesson.
 */
export interface GiveAddress {
  type: "address";
  server: string;
}
export interface EndClass {
  type: "end";
}
/**
 * Stops taking homework too.
 */
export interface CloseClass {
  type: "close";
}
export interface StayOpen {
  type: "stay_open";
  stays: boolean;
}
/**
 * Each that is None stays as it is.
 */
export interface SetClass {
  type: "set";
  paused?: boolean | null;
  locked?: boolean | null;
  shows_link?: boolean | null;
  shows_names?: boolean | null;
}
export interface SendPupils {
  type: "send";
  tile: string | null;
  seats?: string[] | null;
}
export interface AnswerJoinRequest {
  type: "answer_join";
  number: number | null;
  let_in: boolean;
}
export interface ChangeLink {
  type: "change_link";
}
export interface SendOut {
  type: "send_out";
  seat: string;
}
export interface RemoveImpostor {
  type: "impostor";
  seat: string;
}
export interface EraseStrangers {
  type: "erase_strangers";
  ids: string[];
}
/**
 * Answers one of the questions in `Doorstep.unsure`.
 */
export interface SayWho {
  type: "say_who";
  pupil_id: string;
  to: string;
}
/**
 * Shows a pupil's screen on this page. Help is for that pupil.
 */
export interface Watch {
  type: "watch";
  seat: string | null;
}
export interface SendHint {
  type: "send_hint";
}
export interface SendEasierQuestion {
  type: "send_easier";
}
/**
 * Asks the class the sum that the watched pupil last got wrong.
 */
export interface ShareMiss {
  type: "share_miss";
  miss: string;
}
export interface BeginWays {
  type: "ways";
}
export interface PickWay {
  type: "pick_way";
  at: number;
  picked: boolean;
}
export interface ShowStage {
  type: "show";
  stage: "answer" | "asking" | "votes";
}
export interface EndExercise {
  type: "end_exercise";
}
export interface AskTheClass {
  type: "ask";
  line: string;
}
export interface BeginVote {
  type: "vote";
  question: string;
}
export interface BeginHorde {
  type: "horde";
  each: number;
}
export interface BeginTable {
  type: "table";
  scenario: string;
  seats: string[];
}
export interface EndTable {
  type: "end_table";
  seat: string;
}
export interface LiveAnswers {
  refresh: null;
}
export interface LiveClassLinkProtocol {
  view: LiveClassLinkView;
  request: null;
  answers: LiveClassLinkAnswers;
}
export interface LiveClassLinkView {
  revision: number;
  title: string;
  feedback: Feedback | null;
  route: string | null;
}
export interface LiveClassLinkAnswers {}
export interface LiveDoorProtocol {
  view: LiveDoorView;
  request: SignIn | GivePictures | AskToJoin | BackToNames | GiveBack;
  answers: LiveDoorAnswers;
}
export interface LiveDoorView {
  revision: number;
  title: string;
  feedback: Feedback | null;
  door: DoorView | null;
  paused: boolean;
  horde: HordeView | null;
  keeping: Keeping | null;
}
/**
 * What the browser needs in order to keep its pupils' work for the class.
 */
export interface Keeping {
  run: string;
  keys: string[];
  pieces: {
    [k: string]: SealedPiece;
  };
}
export interface SealedPiece {
  pupil_id: string;
  key: string;
  text: string;
  seal: string;
}
/**
 * Brings the work that this browser kept in an earlier run of the server.
 */
export interface GiveBack {
  type: "give_back";
  pieces: SealedPiece[];
}
export interface LiveDoorAnswers {
  give_back: TakenBack;
}
export interface TakenBack {
  had_it_all: boolean;
  erased: string[];
}
export interface MenuProtocol {
  view: MenuView;
  request:
    | SignIn
    | GivePictures
    | AskToJoin
    | BackToNames
    | FollowTabs
    | Rename
    | HandOver
    | CopyRecord
    | GoTo
    | TurnTo;
  answers: MenuAnswers;
}
export interface MenuView {
  revision: number;
  title: string;
  feedback: Feedback | null;
  desk: DeskView;
  notices: string[];
  shelves: Shelf[];
  inside: Inside | null;
}
export interface Shelf {
  id: string;
  heading: string;
  tiles: MenuTile[];
}
export interface MenuTile {
  id: string;
  name: string;
  about: string;
  art: number | string;
  number: number | null;
}
export interface Inside {
  name: string;
  tabs: string[];
  at: number;
  prose: ProseElement[];
  has_widget: boolean;
  notes: [string, string[]][] | null;
}
export interface GoTo {
  type: "go";
  tile: string | null;
}
export interface TurnTo {
  type: "turn";
  tab: number;
}
export interface MenuAnswers {
  follow_tabs: Followed;
  record: RecordCopy;
}
export interface MissionRoundProtocol {
  view: MissionView;
  request:
    | SignIn
    | GivePictures
    | AskToJoin
    | BackToNames
    | FollowTabs
    | Rename
    | HandOver
    | CopyRecord
    | BeginRound
    | GiveTimed
    | ReadClock
    | NextQuestion
    | Preview
    | AskForHint
    | LetGo
    | MoveOn
    | FaceTheBoss
    | PlayAgain;
  answers: MissionRoundAnswers;
}
export interface MissionView {
  revision: number;
  title: string;
  feedback: Feedback | null;
  desk: DeskView;
  tables: number[];
  round: RoundView | null;
  seconds: number | null;
  mission: MissionState | null;
}
export interface RoundView {
  id: number;
  clock: number | null;
  mode: string;
  length: number;
  number: number;
  answered: boolean;
  question: QuestionView | null;
  marks: boolean[];
  missed: string[];
}
export interface QuestionView {
  sum: string;
  dice: DieView[];
  target: number | null;
  picture: ShownRow[];
  keys: string;
  hint: ShownHint | null;
}
export interface ShownHint {
  text: string;
  picture: ShownRow | null;
  dice: number[];
  is_last: boolean;
}
export interface MissionState {
  stage: "boss" | "done" | "round";
  seed: number;
  street: number;
  street_name: string;
  zombies: number;
  shields: number;
  outcomes: ("away" | "saved" | "star")[];
  misses: number;
  worked: string | null;
  operations: string;
  powers: boolean;
  goal: number;
  run: number;
  best: number;
  best_before: number;
  finished_before: number;
  cups_before: number;
  race: Race | null;
  may_race: boolean;
  gains: GainsView | null;
}
export interface Race {
  seconds: number;
  best: number | null;
}
export interface GainsView {
  people: number[];
  badges: Badge[];
  gains: Gain[];
}
export interface Badge {
  id: string;
  name: string;
  sign: string;
  earned: boolean;
}
export interface Gain {
  text: string;
  sums: string[];
}
export interface BeginRound {
  type: "begin";
  mode: string | null;
  tables?: number[];
}
/**
 * An answer names its question, so it still counts if it was held up by a drop or crossed a pause.
 */
export interface GiveTimed {
  type: "give";
  text: string;
  seconds?: number | null;
  to?: number | null;
  ran_out?: number | null;
}
/**
 * Asks for how many seconds a question's clock has run on any page. None says that it has not begun.
 */
export interface ReadClock {
  type: "clock";
  clock: number;
  start: boolean;
}
export interface NextQuestion {
  type: "next";
}
/**
 * The pupil passes, and is shown the answer.
 */
export interface LetGo {
  type: "let_go";
}
/**
 * Leaves a question that is over. It comes from a timer, so it must never skip one that is open.
 */
export interface MoveOn {
  type: "move_on";
}
export interface FaceTheBoss {
  type: "boss";
}
export interface PlayAgain {
  type: "again";
  race?: boolean;
}
export interface MissionRoundAnswers {
  follow_tabs: Followed;
  record: RecordCopy;
  clock: number | null;
  preview: Previewed;
}
export interface PlayersBoardProtocol {
  view: BoardView;
  request: null;
  answers: PlayersBoardAnswers;
}
export interface PlayersBoardAnswers {}
export interface PowerUpProtocol {
  view: PowerUpView;
  request: null;
  answers: PowerUpAnswers;
}
export interface PowerUpView {
  revision: number;
  title: string;
  feedback: Feedback | null;
  limits: Limits;
}
export interface Limits {
  n: [number, number];
  a: [number, number];
  b: [number, number];
  side: [number, number];
  corner: [number, number];
  tens: [number, number];
  gap: [number, number];
}
export interface PowerUpAnswers {}
export interface PracticeProtocol {
  view: PracticeView;
  request:
    | SignIn
    | GivePictures
    | AskToJoin
    | BackToNames
    | FollowTabs
    | Rename
    | HandOver
    | CopyRecord
    | BeginRound
    | GiveTimed
    | ReadClock
    | NextQuestion
    | Preview
    | AskForHint;
  answers: PracticeAnswers;
}
export interface PracticeView {
  revision: number;
  title: string;
  feedback: Feedback | null;
  desk: DeskView;
  tables: number[];
  round: RoundView | null;
  seconds: number | null;
}
export interface PracticeAnswers {
  follow_tabs: Followed;
  record: RecordCopy;
  clock: number | null;
  preview: Previewed;
}
export interface PrinterProtocol {
  view: PrinterView;
  request:
    | GiveClassList
    | ReadListAgain
    | AddList
    | CloseList
    | Refresh
    | Survey
    | FollowLogs
    | MarkDownloaded
    | SendPart
    | OpenSent
    | NameClass
    | AddClasses
    | Print
    | PrintMore;
  answers: PrinterAnswers;
}
export interface PrinterView {
  revision: number;
  title: string;
  feedback: Feedback | null;
  school_class: ClassView;
  members: PupilToChoose[];
  focuses: FocusToChoose[];
  levels: string[];
}
export interface ClassView {
  copies: CopiesView | null;
  list_being_read: ListBeingRead | null;
  pupils: ListedName[];
  groups: string[];
  on_binder: boolean;
}
export interface CopiesView {
  classes: ClassLabel[];
  chosen: string;
  has_others: boolean;
  may_keep: boolean;
  on_binder: boolean;
}
export interface ClassLabel {
  place: string;
  label: string;
  is_named: boolean;
}
export interface ListBeingRead {
  reading: ListReading;
  choices: ListChoices;
  encodings: {
    [k: string]: string;
  };
}
export interface ListReading {
  headings: string[];
  names: number[];
  unclear: UnclearColumn | null;
  tables: number | null;
  groups: number | null;
  rows: ListRow[];
  encoding: string | null;
  guessed: boolean;
  trouble: string | null;
}
/**
 * A column that may be part of the names, until the teacher has said.
 */
export interface UnclearColumn {
  column: number;
  row: number;
  cell: string;
}
export interface ListRow {
  number: number;
  name: string;
  tables: number[];
  groups: string[];
  left_out: string | null;
  doubt: string | null;
  trouble: string | null;
}
/**
 * What a teacher has said about a list. Columns count from 0, and rows as a spreadsheet shows them.
 */
export interface ListChoices {
  encoding?: string | null;
  names?: number[] | null;
  tables?: number | null;
  groups?: number | null;
  pupils?: number[];
  not_pupils?: number[];
}
export interface ListedName {
  name: string;
  tables?: number[];
  groups?: string[];
}
export interface PupilToChoose {
  key: string;
  name: string;
  picture: number | null;
  groups: string[];
  in_class: boolean;
}
export interface FocusToChoose {
  id: string;
  name: string;
}
/**
 * Pasted, or with no text from the file that comes with it.
 */
export interface GiveClassList {
  type: "names";
  name?: string;
  text?: string | null;
}
export interface ReadListAgain {
  type: "read_again";
  choices: ListChoices;
}
export interface AddList {
  type: "add_list";
}
export interface CloseList {
  type: "close_list";
}
export interface Survey {
  type: "survey";
}
export interface FollowLogs {
  type: "follow";
  place: string;
  class_id: string | null;
  copied: {
    [k: string]: Place;
  };
}
/**
 * The browser has made a whole file, with this much of each log.
 */
export interface MarkDownloaded {
  type: "downloaded";
  place: string;
  sizes: {
    [k: string]: number;
  };
}
/**
 * The answer says why the file is refused, or is empty.
 */
export interface SendPart {
  type: "part";
  upload: string;
  name: string;
  size: number;
  start: number;
}
export interface OpenSent {
  type: "open_sent";
  upload: string;
  choice?: ("here" | "own" | "there") | null;
  is_from_browser?: boolean;
  into?: string | null;
}
export interface NameClass {
  type: "name_class";
  name: string;
}
/**
 * Makes each of these classes that is not there. Version 0.2 kept their names in the browser.
 */
export interface AddClasses {
  type: "add_classes";
  names: string[];
}
/**
 * With no groups or pupils, it is for the whole class.
 */
export interface Print {
  type: "print";
  paper: string;
  kind: "cards" | "certificates" | "dice" | "facts" | "families" | "focus";
  groups?: string[];
  pupils?: string[];
  tables?: number[];
  level?: string;
  since?: string | null;
  until?: string | null;
  focus?: string;
  language?: string;
}
/**
 * Asked again and again after a request to print, until the answer has the file.
 */
export interface PrintMore {
  type: "print_more";
}
export interface PrinterAnswers {
  refresh: null;
  survey: ClassState[];
  follow: LogNews;
  downloaded: null;
  part: string;
  open_sent: FileOutcome;
  add_classes: boolean;
  print: Printing;
  print_more: Printing;
}
export interface ClassState {
  place: string;
  class_id: string | null;
  former_ids: string[];
  name: string;
  pupils: number;
  is_set_up: boolean;
  file_name: string;
  old_key: string;
  mark: string;
  has_new_work: boolean;
  problem: string | null;
}
export interface LogNews {
  strays: string[];
  pieces: LogPiece[];
  bytes_left: number;
  unreadable: string[];
}
export interface LogPiece {
  log: string;
  start: number;
  packed: string;
  end: Place;
}
export interface FileOutcome {
  message: string;
  hand_ins: number;
  problems: string[];
  is_all_here: boolean;
  question: ClassQuestion | null;
}
export interface ClassQuestion {
  text: string;
  warning: string;
  choices: ["here" | "own" | "there", string][];
  about: string | null;
}
export interface Printing {
  done: number;
  about: number;
  file: BinaryFile | null;
}
export interface BinaryFile {
  name: string;
  content: string;
  notice: string;
}
export interface ProgressProtocol {
  view: ProgressPage;
  request:
    | SignIn
    | GivePictures
    | AskToJoin
    | BackToNames
    | FollowTabs
    | Rename
    | HandOver
    | CopyRecord
    | PrepareToPlot
    | PlotProgress
    | HandIn
    | TextCopied
    | Download
    | OpenRecord;
  answers: ProgressAnswers;
}
/**
 * The view that is sent after every answer, so it must be cheap. Anything slow waits to be asked for.
 */
export interface ProgressPage {
  revision: number;
  title: string;
  feedback: Feedback | null;
  desk: DeskView;
  notices: string[];
}
export interface PlotProgress {
  type: "plot";
  kind: string;
  dark: boolean;
}
export interface HandIn {
  type: "hand_in";
  task?: string | null;
  everything?: boolean;
}
/**
 * The pupil has copied the last text that they were shown, so the next one follows on from it.
 */
export interface TextCopied {
  type: "copied";
}
export interface OpenRecord {
  type: "open";
  name: string;
}
export interface ProgressAnswers {
  follow_tabs: Followed;
  record: RecordCopy;
  prepare: boolean;
  plot: ProgressPlot;
  hand_in: HandInCard;
  download: TextFile;
}
export interface ProgressPlot {
  svg: string;
  card: ResultsCard | null;
}
export interface ResultsCard {
  hits: number;
  asked: number;
  days: number;
  games: number;
  known: [number, number][];
  used: [number, number][];
  missed: [number, number][];
  divisions_known: [number, number][];
  divisions_missed: [number, number][];
  mistakes: [string, number][];
  bests: [string, string][];
}
export interface HandInCard {
  hits: number;
  asked: number;
  days: number;
  games: number;
  known: [number, number][];
  used: [number, number][];
  missed: [number, number][];
  divisions_known: [number, number][];
  divisions_missed: [number, number][];
  mistakes: [string, number][];
  bests: [string, string][];
  text: string;
  follows_on: boolean;
  tasks: {
    [k: string]: string;
  };
}
export interface ProjectorProtocol {
  view: ProjectorView;
  request: BeginWays | PickWay | ShowStage | EndExercise | Refresh;
  answers: ProjectorAnswers;
}
export interface ProjectorView {
  revision: number;
  title: string;
  feedback: Feedback | null;
  is_open: boolean;
  invitation: Invitation | null;
  paused: boolean;
  exercise: (WaysView | VoteView | HordeView) | null;
  faces: Face[];
  hits: number;
}
export interface Face {
  picture: number;
  name: string | null;
}
export interface ProjectorAnswers {
  refresh: null;
}
export interface PupilsProtocol {
  view: View;
  request: SignIn | GivePictures | AskToJoin | BackToNames | FollowTabs | Rename | HandOver | CopyRecord;
  answers: PupilsAnswers;
}
export interface PupilsAnswers {
  follow_tabs: Followed;
  record: RecordCopy;
}
export interface PupilsHomeProtocol {
  view: HomeView;
  request:
    | SignIn
    | GivePictures
    | AskToJoin
    | BackToNames
    | FollowTabs
    | Rename
    | HandOver
    | CopyRecord
    | GoTo
    | TurnTo
    | Visit
    | GoBack
    | ChooseLevel
    | UseCode
    | TakeTask
    | ChoosePicture
    | Refresh;
  answers: PupilsHomeAnswers;
}
export interface HomeView {
  revision: number;
  title: string;
  feedback: Feedback | null;
  desk: DeskView;
  notices: string[];
  shelves: Shelf[];
  inside: Inside | null;
  trail: string[];
  came_from: string | null;
  levels: string[];
  level: string;
  tasks: TaskTile[];
  task_done: boolean;
  city: CityView | null;
  album: AlbumView | null;
}
export interface TaskTile {
  id: string;
  name: string;
  art: number | string;
  day: string | null;
  homework: boolean;
  done: boolean;
  due: boolean;
}
export interface CityView {
  trophies: Trophies;
  streets: StreetView[];
  people: number[];
  album_size: number;
  mission: "begun" | "done" | "new";
  games: StreetPlace[];
  lessons: StreetPlace[];
  own_lessons: StreetPlace[];
}
export interface Trophies {
  missions: number;
  cups: number;
  best: number;
}
export interface StreetView {
  id: string;
  name: string;
  sign: string;
  known: number;
  begun: number;
  total: number;
  state: "ahead" | "behind" | "cleared" | "here";
  places: StreetPlace[];
  here: boolean;
}
export interface StreetPlace {
  tile: string;
  stars: number | null;
}
export interface AlbumView {
  trophies: Trophies;
  pages: AlbumPage[];
  badges: Badge[];
}
export interface AlbumPage {
  strength: number;
  facts: [number, number][];
  needed: [number, number][];
}
export interface Visit {
  type: "visit";
  place: string;
}
export interface GoBack {
  type: "back";
}
export interface ChooseLevel {
  type: "level";
  level: string;
}
export interface UseCode {
  type: "code";
  code: string;
}
export interface TakeTask {
  type: "task";
  link: string;
}
export interface ChoosePicture {
  type: "picture";
  strength: number;
}
export interface PupilsHomeAnswers {
  follow_tabs: Followed;
  record: RecordCopy;
  refresh: null;
}
export interface RegisterProtocol {
  view: RegisterView;
  request:
    | GiveClassList
    | ReadListAgain
    | AddList
    | CloseList
    | Refresh
    | Survey
    | FollowLogs
    | MarkDownloaded
    | SendPart
    | OpenSent
    | NameClass
    | AddClasses
    | AddPupil
    | RenamePupil
    | MergePupils
    | SplitPupil
    | LinkWork
    | ClearSecret
    | ErasePupil
    | KeepGroup
    | PutInGroup
    | ChooseSupport
    | ChooseClassLanguage;
  answers: RegisterAnswers;
}
export interface RegisterView {
  revision: number;
  title: string;
  feedback: Feedback | null;
  school_class: ClassView;
  rows: RegisterRow[];
  queries: UnsureMatch[];
  removed_groups: string[];
  groups_support: {
    [k: string]: Support;
  };
  streets: {
    [k: string]: string;
  };
  levels: string[];
  taught_in: string;
}
export interface RegisterRow {
  key: string;
  name: string;
  label: string;
  picture: number;
  nickname: string | null;
  listed: boolean;
  groups: string[];
  answers: number | null;
  has_secret: boolean;
  merged: MergedWork[];
  own_support: Support;
  support: Support;
}
export interface MergedWork {
  key: string;
  name: string;
  guessed: boolean;
}
/**
 * Each that is None is left to the pupil's groups, and then to the usual rule.
 */
export interface Support {
  street?: string | null;
  level?: string | null;
  time?: ("extra" | "none" | "usual") | null;
  pictures?: boolean | null;
  aloud?: boolean | null;
  language?: string | null;
}
export interface AddPupil {
  type: "add";
  name: string;
}
export interface RenamePupil {
  type: "rename";
  key: string;
  name: string;
}
export interface MergePupils {
  type: "merge";
  key: string;
  into: string;
}
/**
 * Undoes a merge, or a match that was guessed from a name.
 */
export interface SplitPupil {
  type: "split";
  key: string;
}
/**
 * Answers a question about whose work something is.
 */
export interface LinkWork {
  type: "link";
  pupil_id: string;
  target: string;
}
export interface ClearSecret {
  type: "clear_secret";
  key: string;
}
export interface ErasePupil {
  type: "remove";
  key: string;
  keep_name?: boolean;
}
export interface KeepGroup {
  type: "group";
  name: string;
  wanted?: boolean;
}
export interface PutInGroup {
  type: "put";
  key: string;
  group: string;
  member?: boolean;
}
/**
 * Changes one part of what a pupil has, or else a group. None goes back to the usual.
 */
export interface ChooseSupport {
  type: "support";
  part: "aloud" | "language" | "level" | "pictures" | "street" | "time";
  value: string | boolean | null;
  key?: string;
  group?: string;
}
/**
 * Sets the language that the projector shows, and that any pupil can switch to.
 */
export interface ChooseClassLanguage {
  type: "taught_in";
  code: string;
}
export interface RegisterAnswers {
  refresh: null;
  survey: ClassState[];
  follow: LogNews;
  downloaded: null;
  part: string;
  open_sent: FileOutcome;
  add_classes: boolean;
}
export interface ReportProtocol {
  view: ReportView;
  request:
    | GiveClassList
    | ReadListAgain
    | AddList
    | CloseList
    | Refresh
    | Survey
    | FollowLogs
    | MarkDownloaded
    | SendPart
    | OpenSent
    | NameClass
    | AddClasses
    | PasteResults
    | HideNames
    | LinkWork
    | Export
    | Narrow
    | OpenPupil
    | Demonstrate
    | FollowUp
    | OpenFocus;
  answers: ReportAnswers;
}
export interface ReportView {
  revision: number;
  title: string;
  feedback: Feedback | null;
  school_class: ClassView;
  html: string;
  count: number;
  hidden: boolean;
  queries: UnsureMatch[];
  since: string | null;
  until: string | null;
  group: string;
  table: number | null;
  on_a_pupil: boolean;
  focuses: FocusToChoose[];
  focus: string | null;
}
export interface PasteResults {
  type: "paste";
  text: string;
  choice?: ("here" | "own" | "there") | null;
}
export interface HideNames {
  type: "hide";
  hidden: boolean;
}
export interface Export {
  type: "export";
  kind: "csv" | "html" | "xlsx";
}
export interface Narrow {
  type: "narrow";
  since?: string | null;
  until?: string | null;
  group?: string;
  table?: number | null;
}
export interface OpenPupil {
  type: "pupil";
  origin: string | null;
}
export interface Demonstrate {
  type: "show";
  mistake: string;
}
/**
 * Sets a task for just the pupils of one finding.
 */
export interface FollowUp {
  type: "follow_up";
  mistake: string | null;
}
export interface OpenFocus {
  type: "focus";
  period: string | null;
}
export interface ReportAnswers {
  refresh: null;
  survey: ClassState[];
  follow: LogNews;
  downloaded: null;
  part: string;
  open_sent: FileOutcome;
  add_classes: boolean;
  paste: ClassQuestion;
  export: BinaryFile;
  show: Demonstration;
}
export interface Demonstration {
  title: string;
  claim: string;
  why: string;
  picture: ShownPicture | null;
  steps: string[];
}
export interface SetWorkProtocol {
  view: SetWorkView;
  request:
    | GiveClassList
    | ReadListAgain
    | AddList
    | CloseList
    | Refresh
    | Survey
    | FollowLogs
    | MarkDownloaded
    | SendPart
    | OpenSent
    | NameClass
    | AddClasses
    | FillInGameForm
    | NewDeal
    | SetTask
    | WithdrawTask
    | SetAddress
    | ShareTask
    | SetFocus
    | DraftWeek
    | ChangeDraft
    | FinishDraft
    | HideTile;
  answers: SetWorkAnswers;
}
export interface SetWorkView {
  revision: number;
  title: string;
  feedback: Feedback | null;
  school_class: ClassView;
  plan: PlanView;
  tiles: {
    [k: string]: {
      [k: string]: string;
    };
  };
  form: FormSettings;
  games: GameToSet[];
  levels: {
    [k: string]: number[];
  };
  lessons: {
    [k: string]: string;
  };
  lessons_with_tables: string[];
  modes: {
    [k: string]: string;
  };
  members: PupilToChoose[];
  tasks: TaskRow[];
  withdrawn: TaskRow[];
  today: string;
  address: string;
  needs_sign_in: boolean;
  code: string;
  notice: string | null;
}
export interface PlanView {
  focuses: FocusRow[];
  draft: DraftView | null;
  hidden: string[];
}
export interface FocusRow {
  id: string;
  group: string;
  focus: Focus;
  name: string;
  since: string;
  has_week: boolean;
}
export interface Focus {
  tables: number[];
  squares: boolean;
}
export interface DraftView {
  group: string;
  days: string[];
  tasks: DraftedTask[];
}
export interface DraftedTask {
  name: string;
  start: string | null;
  homework: boolean;
}
/**
 * The game that the form shows. The class keeps it as its setting "form".
 */
export interface FormSettings {
  seed: number;
  scenario: string;
  level: string;
  tables: number[] | null;
  hints: boolean;
  wheels: boolean;
  minutes: number | null;
  table_dice: boolean;
}
export interface GameToSet {
  id: string;
  name: string;
  title: string;
  has_tables: boolean;
}
export interface TaskRow {
  id: string;
  name: string;
  set_for: string;
  start: string | null;
  day: string | null;
  homework: boolean;
  code: string | null;
  done: number;
  out_of: number;
  pupils: string[];
}
export interface FillInGameForm {
  type: "work";
  scenario?: string;
  level?: string;
  tables?: number[] | null;
  hints?: boolean;
  wheels?: boolean;
  minutes?: number | null;
}
export interface NewDeal {
  type: "deal";
}
/**
 * A game is the one that the form shows. With no groups or pupils, it is for the whole class.
 */
export interface SetTask {
  type: "set";
  task: Task;
  groups?: string[];
  pupils?: string[];
  to_the_draft?: boolean;
}
export interface Task {
  kind: "check" | "game" | "lesson" | "missions" | "practice" | "puzzles";
  choice?: string;
  tables?: number[];
  count?: number;
  title?: string;
  questions?: string;
  number?: number;
  day?: string | null;
  start?: string | null;
  homework?: boolean;
}
export interface WithdrawTask {
  type: "withdraw";
  id: string;
  withdrawn?: boolean;
}
export interface SetAddress {
  type: "address";
  address: string;
}
export interface ShareTask {
  type: "share";
  id: string;
  address: string;
}
export interface SetFocus {
  type: "focus";
  group: string;
  focus: Focus;
  since?: string | null;
}
export interface DraftWeek {
  type: "draft";
  period: string;
}
export interface ChangeDraft {
  type: "change_draft";
  at: number;
  start: string | null;
}
export interface FinishDraft {
  type: "finish_draft";
  keep: boolean;
}
export interface HideTile {
  type: "hide";
  tile: string;
  hidden: boolean;
}
export interface SetWorkAnswers {
  refresh: null;
  survey: ClassState[];
  follow: LogNews;
  downloaded: null;
  part: string;
  open_sent: FileOutcome;
  add_classes: boolean;
  share: SharedTask;
}
export interface SharedTask {
  link: string;
  qr: string | null;
}
export interface TeachersProtocol {
  view: TeachersView;
  request:
    | GiveClassList
    | ReadListAgain
    | AddList
    | CloseList
    | Refresh
    | Survey
    | FollowLogs
    | MarkDownloaded
    | SendPart
    | OpenSent
    | NameClass
    | AddClasses;
  answers: TeachersAnswers;
}
export interface TeachersView {
  revision: number;
  title: string;
  feedback: Feedback | null;
  school_class: ClassView;
}
export interface TeachersAnswers {
  refresh: null;
  survey: ClassState[];
  follow: LogNews;
  downloaded: null;
  part: string;
  open_sent: FileOutcome;
  add_classes: boolean;
}
export interface TeachersHomeProtocol {
  view: TeachersMenuView;
  request:
    | SignIn
    | GivePictures
    | AskToJoin
    | BackToNames
    | FollowTabs
    | Rename
    | HandOver
    | CopyRecord
    | GoTo
    | TurnTo
    | AllowSound
    | ChooseClass
    | Survey
    | FollowLogs
    | MarkDownloaded
    | SendPart
    | OpenSent
    | NameClass
    | AddClasses;
  answers: TeachersHomeAnswers;
}
export interface TeachersMenuView {
  revision: number;
  title: string;
  feedback: Feedback | null;
  desk: DeskView;
  notices: string[];
  shelves: Shelf[];
  inside: Inside | null;
  copies: CopiesView;
  on_the_class: boolean;
}
export interface AllowSound {
  type: "sound";
  allowed: boolean;
}
export interface ChooseClass {
  type: "class";
  name: string;
}
export interface TeachersHomeAnswers {
  follow_tabs: Followed;
  record: RecordCopy;
  survey: ClassState[];
  follow: LogNews;
  downloaded: null;
  part: string;
  open_sent: FileOutcome;
  add_classes: boolean;
}
export interface TimesSquareBoardProtocol {
  view: TimesSquareView;
  request:
    | SignIn
    | GivePictures
    | AskToJoin
    | BackToNames
    | FollowTabs
    | Rename
    | HandOver
    | CopyRecord
    | OpenGame
    | Press
    | StillHere
    | Download
    | CatchUp
    | PrepareToPlot
    | AskForHint
    | Preview
    | StartTable
    | PlayTable
    | Review
    | ReplayTable
    | PlotTable;
  answers: TimesSquareBoardAnswers;
}
export interface TimesSquareView {
  revision: number;
  title: string;
  feedback: Feedback | null;
  desk: DeskView;
  scenarios: string[];
  unfinished: boolean;
  deal: string;
  slot: string;
  cell: string;
  place: string;
  host: "home" | "notebook" | "table" | "task";
  code: string;
  moves: number;
  options: Options;
  bots: string[];
  can_undo: boolean;
  clock: ClockView | null;
  time_up: boolean;
  results: Results | null;
  seat: string | null;
  game: TableView;
  start: TableStart | null;
  can_review: boolean;
  dealt: News[];
  teaching: Teaching | null;
}
export interface TableView {
  scenario: string;
  players: string[];
  to_move: string | null;
  outcome: ("lost" | "won") | null;
  winners: string[];
  turn: number;
  layout: "covered-items" | "grid" | "sieges";
  guide: TableGuide;
  level: string;
  tables: number[];
  operations: string;
  powers: boolean;
  gentle: boolean;
  sides: number[];
  table_dice: number[][];
  left_out: number[];
  notice: string | null;
  dice: DieView[];
  places: (ZombieCard | null)[];
  deck_size: number;
  graveyard: number[];
  hits: number;
  barricaded: boolean;
  items: HelpView[];
  heroes: HeroView[];
  cost: number;
  cost_in_words: string;
  full: boolean;
  bonus_seconds: number;
  relapse?: boolean;
  hero_places?: number[];
  face_down?: number[];
  reveals?: number;
  event?: NamedCard | null;
  choices?: (Reveal | Choose)[];
  events?: EventView[];
  safe?: boolean;
}
/**
 * The sentences that explain one scenario to its players.
 */
export interface TableGuide {
  goal: string;
  unused_dice: string;
  helps: string;
}
/**
 * An Item, or a Hero's ability.
 */
export interface HelpView {
  id: string;
  name: string;
  does: string;
  on: "dice" | "die" | "hero" | "turn" | "zombie";
  by_chance: boolean;
  spent: boolean;
  covered: boolean;
  why_not: string | null;
  uses: (UseItem | UseAbility)[];
  calls: HelpView[];
}
export interface UseItem {
  kind: "item";
  item: string;
  hero?: string | null;
  faces?: number[] | null;
  dice?: number[];
  card?: number | null;
  to?: number | null;
}
export interface UseAbility {
  kind: "ability";
  hero: string;
  dice?: number[];
  card?: number | null;
  to?: number | null;
}
export interface HeroView {
  id: string;
  name: string;
  does: string;
  on: "dice" | "die" | "hero" | "turn" | "zombie";
  by_chance: boolean;
  spent: boolean;
  covered: boolean;
  why_not: string | null;
  uses: (UseItem | UseAbility)[];
  calls: HelpView[];
  state: "fled" | "human" | "zombie";
  items: string[];
  revealed?: number;
  can_flee?: boolean;
}
export interface NamedCard {
  id: string;
  name: string;
  does: string;
}
export interface Reveal {
  kind: "reveal";
  place: number;
}
/**
 * A move that picks the Zombie that an Event falls on.
 */
export interface Choose {
  kind: "choose";
  place: number;
}
export interface EventView {
  id: string;
  name: string;
  does: string;
  now: boolean;
}
export interface TableStart {
  fixed: string[];
  spare_names: string[];
  max_players: number;
  max_name: number;
  choices: TableChoices;
  levels: {
    [k: string]: number[];
  };
  has_tricky: boolean;
  switches: Switch[];
  hero_counts: number[];
  usual_heroes: (number | null)[];
}
export interface TableChoices {
  names: string[];
  bot: boolean;
  level: string;
  tables: number[] | null;
  sides: number[];
  table_dice: boolean;
  minutes: number | null;
  tricky: boolean;
  code: string;
  extras: {
    [k: string]: boolean | number | string;
  };
}
/**
 * One scenario's own setting, as a start screen offers it.
 */
export interface Switch {
  setting: string;
  value: boolean | string;
  text: string;
}
export interface Teaching {
  dice: number[];
}
export interface StartTable {
  type: "start";
  choices: TableChoices;
  options: {
    [k: string]: boolean;
  };
}
export interface PlayTable {
  type: "play";
  move: Roll | Attack | UseItem | UseAbility | EndTurn | Reveal | Choose;
}
export interface Roll {
  kind: "roll";
  faces?: number[] | null;
}
export interface Attack {
  kind: "attack";
  text: string;
  target?: number | null;
  card?: number | null;
}
export interface EndTurn {
  kind: "end_turn";
}
/**
 * A request that asks whether there was a better turn than the last one played.
 */
export interface Review {
  type: "review";
}
export interface ReplayTable {
  type: "replay";
  step: number;
}
export interface PlotTable {
  type: "plot";
  dark: boolean;
}
export interface TimesSquareBoardAnswers {
  follow_tabs: Followed;
  record: RecordCopy;
  clock: ClockView;
  download: TextFile;
  backup: Addition;
  prepare: boolean;
  preview: Previewed;
  replay: TableFrame;
  plot: TablePlot;
}
export interface TableFrame {
  step: number;
  game: TableView;
  feedback: Feedback | null;
}
export interface TablePlot {
  svg: string;
  title: string;
  counts: number[];
}
export interface WheelProtocol {
  view: WheelView;
  request: ChangeWheel | RevealPair;
  answers: WheelAnswers;
}
export interface WheelView {
  revision: number;
  title: string;
  feedback: Feedback | null;
  zombie: ZombieCard;
  most: number;
  all_pairs: boolean;
  hidden: boolean;
  pairs: PairView[];
}
export interface PairView {
  pair: [number, number];
  shown: boolean;
}
export interface ChangeWheel {
  type: "change";
  strength?: number | null;
  all_pairs?: boolean | null;
  hidden?: boolean | null;
}
export interface RevealPair {
  type: "reveal";
  factor: number;
}
export interface WheelAnswers {}
export interface WriterProtocol {
  view: WriterView;
  request:
    | SignIn
    | GivePictures
    | AskToJoin
    | BackToNames
    | FollowTabs
    | Rename
    | HandOver
    | CopyRecord
    | TurnPage
    | GiveChoice
    | GiveText
    | GiveSquare
    | RunTrial
    | PickTable
    | AskForHint
    | Preview
    | WriteLesson
    | SaveLesson
    | PutLessonBack
    | PrintLesson
    | Download;
  answers: WriterAnswers;
}
export interface WriterView {
  revision: number;
  title: string;
  feedback: Feedback | null;
  name: string;
  text: string;
  lines: LineRead[];
  preview: PartView | null;
  can_put_back: boolean;
}
export interface LineRead {
  asks: string;
  answer: string | null;
  trouble: string | null;
}
export interface WriteLesson {
  type: "write";
  title: string;
  text: string;
}
export interface SaveLesson {
  type: "save";
}
export interface PutLessonBack {
  type: "put-back";
}
export interface PrintLesson {
  type: "print";
  paper: string;
}
export interface WriterAnswers {
  follow_tabs: Followed;
  record: RecordCopy;
  preview: Previewed;
  print: BinaryFile;
  download: TextFile;
}
export interface ZombiesJrBoardProtocol {
  view: ZombiesJrView;
  request:
    | SignIn
    | GivePictures
    | AskToJoin
    | BackToNames
    | FollowTabs
    | Rename
    | HandOver
    | CopyRecord
    | OpenGame
    | Press
    | StillHere
    | Download
    | CatchUp
    | PrepareToPlot
    | AskForHint
    | Preview
    | StartTown
    | PlayTown
    | MoveOn1
    | Look
    | ReplayTown
    | PlotTown;
  answers: ZombiesJrBoardAnswers;
}
export interface ZombiesJrView {
  revision: number;
  title: string;
  feedback: Feedback | null;
  desk: DeskView;
  scenarios: string[];
  unfinished: boolean;
  deal: string;
  slot: string;
  cell: string;
  place: string;
  host: "home" | "notebook" | "table" | "task";
  code: string;
  moves: number;
  options: Options;
  bots: string[];
  can_undo: boolean;
  clock: ClockView | null;
  time_up: boolean;
  results: Results | null;
  seat: string | null;
  game: TownView;
  start: TownStart | null;
  looking: string | null;
  fight: MathsFightView | null;
  asked: boolean;
  moves_on_in: number | null;
}
export interface TownView {
  scenario: string;
  players: string[];
  to_move: string | null;
  outcome: ("lost" | "won") | null;
  winners: string[];
  turn: number;
  seat: number;
  hidden_hands: boolean;
  maths_fights: boolean;
  guide: TownGuide;
  tiles: TileView[];
  tiles_left: number;
  zombies: [number, number][];
  brains: [number, number][];
  pows: [number, number][];
  deck_size: number;
  discards: string[];
  pawns: PawnView[];
  trails: Trail[];
  decision: DecisionView | null;
}
/**
 * The sentences that explain one scenario to its players.
 */
export interface TownGuide {
  goal: string;
  lay: string;
  walk: string;
  fight: string;
  tokens: string;
  cards: string;
  risk: string;
}
export interface TileView {
  id: string;
  name: string;
  middle: [number, number];
  roads: string;
}
export interface PawnView {
  name: string;
  square: [number, number] | null;
  brains: number;
  pows: number;
  team: number | null;
  steps_to_go: number | null;
  cards: number;
  hand: HeldCard[] | null;
  waiting: CardView[];
}
export interface HeldCard {
  id: string;
  name: string;
  does: string;
  why_not: string | null;
  plays: PlayCard[];
}
export interface PlayCard {
  kind: "card";
  player: string;
  card: string;
  target?: string | null;
}
export interface CardView {
  id: string;
  name: string;
  does: string;
}
/**
 * Where a pawn went in the last move. A trail with no seat is a Zombie's.
 */
export interface Trail {
  seat: number | null;
  route: [number, number][];
}
export interface DecisionView {
  kind:
    | "card"
    | "date"
    | "draw"
    | "losing"
    | "meet"
    | "next"
    | "puppy"
    | "puzzle"
    | "resolve"
    | "roll"
    | "shamble"
    | "stock"
    | "tile"
    | "walk"
    | "window";
  about: ("card" | "fight" | "move" | "turn" | "zombies") | null;
  seat: number;
  pawn: number;
  text: string;
  doing: string;
  roll: number | null;
  left: number;
  can_stop: boolean;
  can_auto: boolean;
  tile?: NextTile;
  placings?: PlacingView[];
  piece?: "brain" | "pow" | "zombie";
  spots?: [number, number][];
  routes?: [number, number][][];
  shambles?: [[number, number], [number, number][]][];
  dice?: number[];
  strength?: number;
  odds?: FightChoice[];
}
export interface NextTile {
  id: string;
  name: string;
  roads: string;
  zombies: number;
  brains: number;
  pows: number;
  plain: boolean;
}
export interface PlacingView {
  square: [number, number];
  turns: number;
  roads: string;
}
export interface FightChoice {
  kind: "brain" | "maths" | "pow" | "roll";
  text: string;
  why_not: string | null;
  now: [string, string] | null;
  next: [string, string] | null;
}
export interface TownStart {
  fixed: string[];
  spare_names: string[];
  max_players: number;
  max_name: number;
  choices: TownChoices;
  scenarios: TownScenario[];
}
export interface TownChoices {
  scenario: string;
  names: string[];
  bots: number[];
  hidden_hands: boolean;
  maths_fights: boolean;
  minutes: number | null;
  code: string;
}
export interface TownScenario {
  id: string;
  name: string;
  aim: string;
  art: string;
  player_counts: number[];
  in_pairs: boolean;
}
export interface MathsFightView {
  zombie: ZombieCard;
  dice: DieView[];
  operations: string;
  powers: boolean;
}
export interface StartTown {
  type: "start";
  choices: TownChoices;
  options: {
    [k: string]: boolean;
  };
}
export interface PlayTown {
  type: "play";
  move:
    | Lay
    | Put
    | Auto
    | RollDie
    | Walk
    | Stop
    | SpendPows
    | SpendBrain
    | TryMaths
    | MathsAttack
    | MoveZombie
    | PlayCard
    | Pass
    | Continue;
}
export interface Lay {
  kind: "lay";
  square: [number, number];
  turns?: number;
}
/**
 * A move that puts down the next token or Zombie.
 */
export interface Put {
  kind: "put";
  square: [number, number];
}
/**
 * A move that lets the game finish a chore for the player.
 */
export interface Auto {
  kind: "auto";
}
export interface RollDie {
  kind: "roll";
  face?: number | null;
}
export interface Walk {
  kind: "walk";
  square: [number, number];
}
/**
 * A move that ends the current task early, such as a walk with steps left.
 */
export interface Stop {
  kind: "stop";
}
export interface SpendPows {
  kind: "pow";
}
export interface SpendBrain {
  kind: "brain";
}
export interface TryMaths {
  kind: "maths";
}
export interface MathsAttack {
  kind: "attack";
  text: string;
}
export interface MoveZombie {
  kind: "move_zombie";
  square: [number, number];
  to: [number, number];
}
/**
 * A move by which one player plays no card in answer. The others may still play one.
 */
export interface Pass {
  kind: "pass";
}
/**
 * A move that ends everyone's chance to answer with a card.
 */
export interface Continue {
  kind: "continue";
}
/**
 * Says that there has been time to see what happened, so the board may do what needs no choice.
 */
export interface MoveOn1 {
  type: "move_on";
}
export interface Look {
  type: "look";
  player: string | null;
}
export interface ReplayTown {
  type: "replay";
  step: number;
}
export interface PlotTown {
  type: "plot";
  dark: boolean;
}
export interface ZombiesJrBoardAnswers {
  follow_tabs: Followed;
  record: RecordCopy;
  clock: ClockView;
  download: TextFile;
  backup: Addition;
  prepare: boolean;
  preview: Previewed;
  replay: TownFrame;
  plot: TownPlot;
}
export interface TownFrame {
  step: number;
  game: TownView;
  feedback: Feedback | null;
}
export interface TownPlot {
  svg: string;
  journeys: PawnTrack[];
  to_helipad: boolean;
}
/**
 * One pawn's steps and tokens, at the start and after each turn.
 */
export interface PawnTrack {
  name: string;
  steps: number[];
  tokens: number[];
}
