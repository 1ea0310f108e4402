#!/usr/bin/env node
/** The command's entry point. */
import module from "node:module";

// From version 22, Node can keep compiled code from one run to the next. That covers only what is loaded afterwards.
(module as { enableCompileCache?: () => unknown }).enableCompileCache?.();
(await import("./program.js")).start();
