# Finds or installs the tools that ./dev needs. They go in the user's cache, for every clone to use.
# shellcheck shell=bash
: "${root:?}"

cache=${XDG_CACHE_HOME:-$HOME/.cache}/luz
bindgen_version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"/\1/p;}' "$root/Cargo.lock")
bindgen=$cache/wasm-bindgen-$bindgen_version
rust_version=1.96
binaryen_version=121
export PATH=$bindgen/bin:$cache/tools/bin:$cache/trunk/bin:$cache/binaryen/bin:$PATH:$cache/node/bin

has() { command -v "$1" >/dev/null; }

fail() {
  echo "$1" >&2
  exit 1
}

has_wasm_target() {
  has rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]
}

has_rust_source() {
  [ -d "$(rustc --print sysroot)/lib/rustlib/src/rust/library" ]
}

has_binaryen() {
  has wasm-opt && [[ $(wasm-opt --version) =~ [0-9]+ ]] && [ "${BASH_REMATCH[0]}" -ge $binaryen_version ]
}

conda_install() {
  local prefix=$1
  shift
  echo "Installing $* in $prefix" >&2
  micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@"
  hash -r
}

# Systems' own packages are too old for today's wasm.
install_binaryen() {
  if has micromamba; then
    conda_install "$cache/binaryen" binaryen=$binaryen_version
    return
  fi
  local system=linux release=version_$binaryen_version
  [ "$(uname -s)" != Darwin ] || system=macos
  mkdir -p "$cache/binaryen"
  curl --fail --silent --show-error --location \
    "https://github.com/WebAssembly/binaryen/releases/download/$release/binaryen-$release-$(uname -m)-$system.tar.gz" |
    tar -xz --strip-components=1 -C "$cache/binaryen" || echo "binaryen could not be installed."
}

need_build_tools() {
  if ! has_wasm_target || ! has trunk || { [ -d "$cache/tools" ] && has micromamba && ! has_rust_source; }; then
    if has micromamba; then
      conda_install "$cache/tools" rust=$rust_version rust-src=$rust_version \
        rust-std-wasm32-unknown-unknown=$rust_version trunk=0.21.14 binaryen=$binaryen_version
    elif has rustup; then
      rustup target add wasm32-unknown-unknown
      has trunk || cargo install --locked --debug --root "$cache/trunk" trunk@0.21.14
    else
      fail "Building Luz needs rustup (https://rustup.rs) or micromamba. To install it ready built, use its tarball, or add #package to its git URL."
    fi
  fi
  has_binaryen || [ -d "$cache/binaryen" ] || install_binaryen
  if ! has node; then
    has micromamba || fail "Luz needs Node.js 20.19 or later (https://nodejs.org)."
    conda_install "$cache/node" nodejs
  fi
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $bindgen_version" ]; then
    cargo install --locked --debug --root "$bindgen" --bin wasm-bindgen \
      "wasm-bindgen-cli@$bindgen_version"
  fi
  (cd "$root" && node scripts/install-packages.js)
} >&2

# Keeps this machine's folders out of the released wasm's panic messages.
hide_local_paths() {
  local cargo_home=${CARGO_HOME:-$HOME/.cargo}
  local remap registry
  remap=--remap-path-prefix=$(rustc --print sysroot)=
  (cd "$root" && cargo fetch --quiet --locked)
  for registry in "$cargo_home"/registry/src/*/; do
    remap+=" --remap-path-prefix=$registry="
  done
  [[ $cargo_home$(rustc --print sysroot) == *" "* ]] || export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=$remap
} >&2

# A standard library that is built for size saves 23 kB, gzipped. The flags for that are unstable,
# so any other version of Rust builds without them.
shrink_player() {
  [[ $(rustc --version) == "rustc $rust_version."* ]] && has_rust_source || return 0
  LUZ_REAL_CARGO=$(command -v cargo)
  export LUZ_REAL_CARGO PATH=$root/scripts/small-player:$PATH
}

has_chrome() {
  (cd "$root" && node -e 'import("./cli/chrome.js").then((chrome) => chrome.findChrome())' 2>/dev/null)
}

need_test_tools() {
  need_build_tools
  local missing=()
  has_chrome || missing+=(chromium)
  has ffmpeg || missing+=(ffmpeg)
  has pdftotext || missing+=(poppler-utils)
  [ ${#missing[@]} -gt 0 ] || return 0
  has apt-get || fail "Please install ${missing[*]}, and try again."
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" -eq 0 ] || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "${missing[@]}" \
    fonts-dejavu-core libgl1-mesa-dri libegl1 libegl-mesa0 libgles2
} >&2
