#!/usr/bin/env bash
# Commits a tarball's contents to the branch "package", so that `npm install git+…#package` needs
# no Rust. Run it in the repository. It leaves the working tree and the index alone.
set -euo pipefail

tarball=${1:?Name the tarball that npm pack wrote.}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
tar -xzf "$tarball" -C "$scratch"

# With these, npm would try to build the package again.
(cd "$scratch/package" && npm pkg delete scripts devDependencies)

export GIT_DIR GIT_INDEX_FILE=$scratch/index
GIT_DIR=$(git rev-parse --absolute-git-dir)
(cd "$scratch/package" && git --work-tree=. add --force .)

# Earlier builds stay in its history, since lock files name them.
earlier=$(git rev-parse --verify --quiet refs/heads/package ||
  git rev-parse --verify --quiet refs/remotes/origin/package || true)
commit=$(git commit-tree ${earlier:+-p "$earlier"} -m "Build $(basename "$tarball")" "$(git write-tree)")
git update-ref refs/heads/package "$commit"
echo "The branch \"package\" holds $(basename "$tarball")."
