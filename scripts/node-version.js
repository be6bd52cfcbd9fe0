// Stops at once on a Node that is too old. TypeScript's API sets the floor, which package.json's `engines` repeats.
const [major, minor] = process.versions.node.split(".").map(Number);

if (!(major > 22 || (major === 22 && minor >= 3) || (major === 20 && minor >= 16))) {
  console.error(`knightwalk: this is Node ${process.versions.node}. Use Node 20 from 20.16, or else 22.3 or later.`);
  process.exit(2);
}
