#!/usr/bin/env node
const { main }: typeof import("./main.ts") = require("./main.cjs");

void main(process.argv.slice(2));
