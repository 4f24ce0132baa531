// The components and hooks that a module may use, on the server and in the browser.

// Layout and status.
export { EmptyState, PageHeader, Section } from "@/components/ui/page";
export { ProgressBar } from "@/components/ui/progress-bar";
export { Link } from "@/components/ui/link";
export { DialogButton, TitledDialog } from "@/components/ui/dialog";
export { toast } from "@/components/ui/toast";
export { Failure } from "@/components/ui/failure";
export { Notice, State, ToneIcon, type Tone } from "@/components/servers/state";

// Forms.
export { Checkbox, Field, SearchField, Select, SelectField } from "@/components/ui/fields";
export { NarrowedSelect, OptionSearch } from "@/components/ui/option-search";
export { MAX_REASON_LENGTH } from "@/lib/platform/base/limits";
export { WholeNumberField } from "@/components/ui/whole-number-field";
export { IconButton } from "@/components/ui/icon-button";
export { FilterForm } from "@/components/ui/filter-form";
export { DidYouMean } from "@/components/ui/did-you-mean";
export { replaceQuery } from "@/components/ui/query";

// Calling the server.
export { CommandButton, CommandForm } from "@/components/ui/command-form";
export { ActionForm, SubmitButton } from "@/components/ui/action-form";
export { useCommand } from "@/components/ui/use-command";
export { callRoute } from "@/components/ui/call-route";

// Staying up to date.
export { FollowTopics, useServersEvent } from "@/components/shell/live-updates";
export { KeepFresh } from "@/components/servers/keep-fresh";

// Players and cards.
export { Avatar } from "@/components/players/avatar";
export { StackChip, StackText } from "@/components/cards/stack-chip";
export { asRuns } from "@/components/ui/markup";
export { backAddress, ICON_ADDRESSES } from "@/lib/core/art/addresses";
export { PlayerLink } from "@/components/players/player-link";
export { Amount } from "@/components/cards/amount";
