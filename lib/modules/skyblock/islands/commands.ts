// Every command that a player can give about their faction or their island.
export { banPlayer, unbanPlayer } from "./bans";
export { createIsland } from "./create";
export { deleteIsland } from "./delete";
export { chooseFaction } from "./faction";
export { acceptInvitation, cancelInvitation, declineInvitation, invitePlayer } from "./invitations";
export { handOver, kickMember, leaveIsland, setRole } from "./members";
export { changeSettings, setBorder } from "./preferences";
export { goHome, leaveSky, visitIsland } from "./trips";
