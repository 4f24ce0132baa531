export { PlayerLayout as default } from "@/components/players/follow-player";
