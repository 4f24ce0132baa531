import type { Module } from "@/lib/extension/module";

export const durability: Module = { id: "durability" };
